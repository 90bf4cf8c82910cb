name: Cloaker
size: large
type: aberration
alignment: chaotic neutral
ac: 14
hp: 91
hit_dice: 14d10+14
speed: {walk: 10, fly: 40}
initiative: 5
abilities: {str: 17, dex: 15, con: 12, int: 13, wis: 14, cha: 7}
cr: 8
skills: {stealth: 5}
senses: {darkvision: 120}
languages: Deep Speech, Undercommon
condition_immunities: [frightened]
spellcasting: {ability: wis}
emblem: batwings
traits:
  Light Sensitivity: "In bright light: disadvantage on attacks."
multiattack: {Attach: 1, Tail: 2}
attacks:
  - name: Attach
    to_hit: 6
    damage: 3d6+3 piercing
    reach: 5
    on_hit: >-
      It clings to a Large or smaller target, blinding it, and uses this on no other. It passes half
      of any damage to the victim. It lets go for {ft 5} of movement, or is pulled off (action:
      {dc 14} Athletics).
  - {name: Tail, to_hit: 6, damage: 1d10+3 slashing, reach: 10}
bonus_actions:
  Moan: >-
    All within {ft 60} make a {dc 13} Wis save or are frightened through its next turn. Success:
    immune for 24 hours.
  Phantasms (1/rest): >-
    It casts mirror image. Starting or ending a turn in bright light ends the spell.
