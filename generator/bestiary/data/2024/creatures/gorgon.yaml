name: Gorgon
size: large
type: construct
alignment: unaligned
ac: 19
hp: 114
hit_dice: 12d10+48
speed: 40
abilities: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
cr: 5
skills: {perception: 7}
senses: {darkvision: 60}
condition_immunities: [exhaustion, petrified]
emblem: taurus
attacks:
  - name: Gore
    to_hit: 8
    damage: 2d12+5 piercing
    reach: 5
    on_hit: {use: toppling charge, size: Large}
actions:
  Petrifying Breath (Recharge 5-6): >-
    {ft 30} cone: {dc 15} Con save or restrained. A second save after the target's next turn ends
    this or petrifies it.
bonus_actions:
  Trample: {use: trample, dice: 2d10+5, dc: 16}
