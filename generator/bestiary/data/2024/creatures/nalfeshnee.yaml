name: Nalfeshnee
size: large
type: fiend
tag: demon
alignment: chaotic evil
ac: 18
hp: 184
hit_dice: 16d10+96
speed: {walk: 20, fly: 30}
initiative: 5
abilities: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
cr: 13
saves: {con: 11, int: 9, wis: 6, cha: 7}
senses: {truesight: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, fire, lightning]
immunities: [poison]
condition_immunities: [frightened, poisoned]
emblem: monster-skull
traits:
  Demonic Restoration: {use: demonic restoration}
  Magic Resistance: {use: magic resistance}
multiattack: {Rend: 3}
attacks:
  - {name: Rend, to_hit: 10, damage: 2d10+5 slashing, reach: 10, plus: [2d10 force]}
actions:
  Teleport: {use: teleport, feet: 120}
bonus_actions:
  Horror Nimbus (Recharge 5-6): >-
    All within {ft 15} make a {dc 15} Wis save or take {damage 8d6 area} psychic damage and are
    frightened for 1 minute, until hurt or they end a turn out of its sight. Success: immune for 24
    hours.
reactions:
  Pursuit: >-
    When a creature it sees ends a move within {ft 120}, it Teleports to within {ft 10} of that
    creature.
