name: Hunter Shark
size: large
type: beast
alignment: unaligned
ac: 12
hp: 45
hit_dice: 6d10+12
speed: {walk: 5, swim: 40}
abilities: {str: 18, dex: 14, con: 15, int: 1, wis: 10, cha: 4}
cr: 2
skills: {perception: 2}
senses: {blindsight: 60}
emblem: shark
traits:
  Water Breathing: {use: water breathing}
attacks:
  - {name: Bite, to_hit: 6, damage: 3d6+4 piercing, reach: 5, on_hit: {use: smell of blood}}
