name: Mimic
size: medium
type: monstrosity
alignment: neutral
ac: 12
hp: 58
hit_dice: 9d8+18
speed: 20
initiative: 3
abilities: {str: 17, dex: 12, con: 15, int: 5, wis: 13, cha: 8}
cr: 2
skills: {stealth: 5}
senses: {darkvision: 60}
immunities: [acid]
condition_immunities: [prone]
emblem: bear-trap
traits:
  Adhesive: >-
    In object form, whatever touches it sticks. A Huge or smaller creature is grappled (escape
    {dc 13}, with disadvantage).
attacks:
  - name: Bite
    to_hit: 5
    damage: 1d8+3 piercing
    reach: 5
    plus: [1d8 acid]
    on_hit: "Against a target it grapples: advantage, and {damage 2d8+3} piercing instead."
  - name: Pseudopod
    to_hit: 5
    damage: 1d8+3 bludgeoning
    reach: 5
    plus: [1d8 acid]
    on_hit: A Large or smaller target is grappled (escape {dc 13}, with disadvantage).
bonus_actions:
  Shape-Shift: >-
    It becomes a Small or Medium object, or itself again, with the same figures. Gear stays as it
    is.
