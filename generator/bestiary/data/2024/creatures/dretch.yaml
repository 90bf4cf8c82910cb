name: Dretch
size: small
type: fiend
tag: demon
alignment: chaotic evil
ac: 11
hp: 18
hit_dice: 4d6+4
speed: 20
abilities: {str: 12, dex: 11, con: 12, int: 5, wis: 8, cha: 3}
cr: 1/4
senses: {darkvision: 60}
languages: Abyssal, telepathy {ft 60} (with those who know Abyssal)
resistances: [cold, fire, lightning]
immunities: [poison]
condition_immunities: [poisoned]
emblem: poison-cloud
attacks:
  - {name: Rend, to_hit: 3, damage: 1d6+1 slashing, reach: 5}
actions:
  Fetid Cloud (1/day): >-
    All within {ft 10} make a {dc 11} Con save or, through their next turn, are poisoned, with no
    reactions and an action or a bonus action only.
