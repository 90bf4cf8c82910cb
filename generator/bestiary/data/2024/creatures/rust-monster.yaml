name: Rust Monster
size: medium
type: monstrosity
alignment: unaligned
ac: 14
hp: 33
hit_dice: 6d8+6
speed: 40
abilities: {str: 13, dex: 12, con: 13, int: 2, wis: 13, cha: 6}
cr: 1/2
senses: {darkvision: 60}
emblem: cracked-shield
traits:
  Iron Scent: It pinpoints iron and steel within {ft 30} by smell.
multiattack: {Bite: 1, text: "Bite, and Antennae twice."}
attacks:
  - {name: Bite, to_hit: 3, damage: 1d8+1 piercing, reach: 5}
actions:
  Antennae: >-
    A creature within {ft 5} makes a {dc 11} Dex save, or its nonmagical metal armor or weapon gets
    a stacking -1 to AC or to hit (ruined at AC 10, or -5; mending repairs).
  Destroy Metal: It destroys a {ft 1} cube of loose, nonmagical metal within {ft 5}.
reactions:
  Reflexive Antennae: When an attack hits it, it uses Antennae.
