name: Death Dog
size: medium
type: monstrosity
alignment: neutral evil
ac: 12
hp: 39
hit_dice: 6d8+12
speed: 40
abilities: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
cr: 1
skills: {perception: 5, stealth: 4}
senses: {darkvision: 120}
condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
emblem: wolf-head
multiattack: {Bite: 2}
attacks:
  - name: Bite
    to_hit: 4
    damage: 1d4+2 piercing
    reach: 5
    on_hit: >-
      {dc 12} Con save or poisoned. Every 24 hours, a new save cures it, or else max HP falls by
      1d10 until the cure.
