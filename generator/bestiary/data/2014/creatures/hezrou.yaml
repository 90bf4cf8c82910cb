name: Hezrou
size: large
type: fiend
tag: demon
alignment: chaotic evil
ac: 16
armor: natural armor
hp: 136
hit_dice: 13d10+65
speed: 30
abilities: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
cr: 8
saves: {str: 7, con: 8, wis: 4}
senses: {darkvision: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, fire, lightning, "bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [poison]
condition_immunities: [poisoned]
emblem: poison-cloud
traits:
  Magic Resistance: {use: magic resistance}
  Stench: {use: stench, feet: 10, dc: 14}
multiattack: {Bite: 1, Claws: 2}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d10+4 piercing, reach: 5}
  - {name: Claws, to_hit: 7, damage: 2d6+4 slashing, reach: 5}
