name: Imp
size: tiny
type: fiend
tag: devil
alignment: lawful evil
ac: 13
hp: 21
hit_dice: 6d4+6
speed: {walk: 20, fly: 40}
abilities: {str: 6, dex: 17, con: 13, int: 11, wis: 12, cha: 14}
cr: 1
skills: {deception: 4, insight: 3, stealth: 5}
senses: {darkvision: 120}
languages: Common, Infernal
resistances: [cold]
immunities: [fire, poison]
condition_immunities: [poisoned]
spellcasting: {ability: cha}
emblem: batwings
traits:
  Devil's Sight: {use: devil's sight}
  Magic Resistance: {use: magic resistance}
attacks:
  - {name: Sting, to_hit: 5, damage: 1d6+3 piercing, reach: 5, plus: [2d6 poison]}
actions:
  Invisibility: {use: invisibility}
  Shape-Shift: >-
    It becomes a rat ({ft 20}), a raven ({ft 20}, fly {ft 60}), a spider ({ft 20}, climb {ft 20}),
    or itself again. Only its speed changes. Gear stays as it is.
