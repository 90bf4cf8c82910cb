name: Hunter Shark
size: large
type: beast
alignment: unaligned
ac: 12
hp: 45
hit_dice: 6d10+12
speed: {swim: 40}
abilities: {str: 18, dex: 13, con: 15, int: 1, wis: 10, cha: 4}
cr: 2
skills: {perception: 2}
senses: {darkvision: 30}
emblem: shark
traits:
  Blood Frenzy: {use: blood frenzy}
  Water Breathing: {use: water breathing}
attacks:
  - {name: Bite, to_hit: 6, damage: 2d8+4 piercing, reach: 5}
