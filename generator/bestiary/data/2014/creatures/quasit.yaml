name: Quasit
size: tiny
type: fiend
tag: demon
alignment: chaotic evil
ac: 13
hp: 7
hit_dice: 3d4
speed: 40
abilities: {str: 5, dex: 17, con: 10, int: 7, wis: 10, cha: 10}
cr: 1
skills: {stealth: 5}
senses: {darkvision: 120}
languages: Abyssal, Common
resistances: [cold, fire, lightning, "bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [poison]
condition_immunities: [poisoned]
emblem: horns
traits:
  Shapechanger:
    use: shapechanger
    forms: >-
      a bat (walk {ft 10}, fly {ft 40}), centipede ({ft 40}, climb {ft 40}) or toad ({ft 40}, swim
      {ft 40})
    changes: Only its speed changes, and its Claw is a bite.
  Magic Resistance: {use: magic resistance}
attacks:
  - name: Claw
    to_hit: 4
    damage: 1d4+3 piercing
    reach: 5
    on_hit: {use: quasit venom, dc: 10, dice: 2d4}
actions:
  Scare (1/day): {use: scare, dc: 10}
  Invisibility: {use: invisibility, ends: attacks or uses Scare}
