name: Pseudodragon
size: tiny
type: dragon
alignment: neutral good
ac: 14
hp: 10
hit_dice: 3d4+3
speed: {walk: 15, fly: 60}
abilities: {str: 6, dex: 15, con: 13, int: 10, wis: 12, cha: 10}
cr: 1/4
skills: {perception: 5, stealth: 4}
senses: {blindsight: 10, darkvision: 60}
languages: understands Common and Draconic (no speech)
emblem: dragon
traits:
  Magic Resistance: {use: magic resistance}
multiattack: {Bite: 2}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d4+2 piercing, reach: 5}
areas:
  - name: Sting
    save: con
    dc: 12
    area: one creature within {ft 5}
    damage: 2d4 poison
    on_success: none
    text: >-
      Failure: also poisoned for 1 hour. By 5 or more: unconscious too, until damaged or woken (an
      action).
