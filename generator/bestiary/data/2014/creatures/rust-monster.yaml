name: Rust Monster
size: medium
type: monstrosity
alignment: unaligned
ac: 14
armor: natural armor
hp: 27
hit_dice: 5d8+5
speed: 40
abilities: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
cr: 1/2
senses: {darkvision: 60}
emblem: cracked-shield
traits:
  Iron Scent: {use: scent, what: iron and steel, feet: 30}
  Rust Metal: {use: rust metal}
attacks:
  - {name: Bite, to_hit: 3, damage: 1d8+1 piercing, reach: 5}
actions:
  Antennae: {use: antennae, dc: 11}
