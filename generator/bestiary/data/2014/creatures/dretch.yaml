name: Dretch
size: small
type: fiend
tag: demon
alignment: chaotic evil
ac: 11
armor: natural armor
hp: 18
hit_dice: 4d6+4
speed: 20
abilities: {str: 11, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
cr: 1/4
senses: {darkvision: 60}
languages: Abyssal, telepathy {ft 60} (works only with creatures that understand Abyssal)
resistances: [cold, fire, lightning]
immunities: [poison]
condition_immunities: [poisoned]
emblem: poison-cloud
multiattack: {Bite: 1, Claws: 1}
attacks:
  - {name: Bite, to_hit: 2, damage: 1d6 piercing, reach: 5}
  - {name: Claws, to_hit: 2, damage: 2d4 slashing, reach: 5}
actions:
  Fetid Cloud (1/day): {use: fetid cloud, dc: 11}
