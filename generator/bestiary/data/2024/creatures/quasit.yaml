name: Quasit
size: tiny
type: fiend
tag: demon
alignment: chaotic evil
ac: 13
hp: 25
hit_dice: 10d4
speed: 40
abilities: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
cr: 1
skills: {stealth: 5}
senses: {darkvision: 120}
languages: Abyssal, Common
resistances: [cold, fire, lightning]
immunities: [poison]
condition_immunities: [poisoned]
spellcasting: {ability: cha}
emblem: horns
traits:
  Magic Resistance: {use: magic resistance}
attacks:
  - {name: Rend, to_hit: 5, damage: 1d4+3 slashing, reach: 5, on_hit: {use: poisoned briefly}}
actions:
  Invisibility: {use: invisibility}
  Scare (1/day): >-
    A creature within {ft 20} makes a {dc 10} Wis save or is frightened for 1 minute (save again
    after each turn).
  Shape-Shift: >-
    It becomes a bat ({ft 10}, fly {ft 40}), a centipede ({ft 40}, climb {ft 40}), a toad ({ft 40},
    swim {ft 40}), or itself again. Only its speed changes. Gear stays as it is.
