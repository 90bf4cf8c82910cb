name: Hezrou
size: large
type: fiend
tag: demon
alignment: chaotic evil
ac: 18
hp: 157
hit_dice: 15d10+75
speed: 30
initiative: 6
abilities: {str: 19, dex: 17, con: 20, int: 5, wis: 12, cha: 13}
cr: 8
saves: {str: 7, con: 8, wis: 4}
senses: {darkvision: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, fire, lightning]
immunities: [poison]
condition_immunities: [poisoned]
emblem: poison-cloud
traits:
  Demonic Restoration: {use: demonic restoration}
  Magic Resistance: {use: magic resistance}
  Stench: >-
    Anyone starting a turn within {ft 10} makes a {dc 16} Con save or is poisoned until their next
    turn.
multiattack: {Rend: 3}
attacks:
  - {name: Rend, to_hit: 7, damage: 1d4+4 slashing, reach: 5, plus: [2d8 poison]}
bonus_actions:
  Leap: {use: leap}
