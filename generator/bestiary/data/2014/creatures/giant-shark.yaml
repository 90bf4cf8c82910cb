name: Giant Shark
size: huge
type: beast
alignment: unaligned
ac: 13
armor: natural armor
hp: 126
hit_dice: 11d12+55
speed: {swim: 50}
abilities: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5}
cr: 5
skills: {perception: 3}
senses: {blindsight: 60}
emblem: shark
traits:
  Blood Frenzy: {use: blood frenzy}
  Water Breathing: {use: water breathing}
attacks:
  - {name: Bite, to_hit: 9, damage: 3d10+6 piercing, reach: 5}
