name: Piranha
size: tiny
type: beast
alignment: unaligned
ac: 13
hp: 1
hit_dice: 1d4-1
speed: {walk: 5, swim: 40}
abilities: {str: 2, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
cr: 0
senses: {darkvision: 60}
emblem: fish
traits:
  Water Breathing: {use: water breathing}
attacks:
  - {name: Bite, to_hit: 5, damage: 1 piercing, reach: 5, on_hit: {use: smell of blood}}
