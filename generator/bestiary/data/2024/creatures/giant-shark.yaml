name: Giant Shark
size: huge
type: beast
alignment: unaligned
ac: 13
hp: 92
hit_dice: 8d12+40
speed: {walk: 5, swim: 60}
initiative: 3
abilities: {str: 23, dex: 11, con: 21, int: 1, wis: 10, cha: 5}
cr: 5
skills: {perception: 3}
senses: {blindsight: 60}
emblem: shark
traits:
  Water Breathing: {use: water breathing}
multiattack: {Bite: 2}
attacks:
  - {name: Bite, to_hit: 9, damage: 3d10+6 piercing, reach: 5, on_hit: {use: smell of blood}}
