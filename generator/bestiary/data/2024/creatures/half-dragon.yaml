name: Half-Dragon
size: medium
type: dragon
alignment: neutral
ac: 18
hp: 105
hit_dice: 14d8+42
speed: 40
initiative: 5
abilities: {str: 19, dex: 14, con: 16, int: 10, wis: 15, cha: 14}
cr: 5
saves: {dex: 5, wis: 5}
skills: {athletics: 7, perception: 5, stealth: 5}
senses: {blindsight: 10, darkvision: 60}
languages: Common, Draconic
emblem: dragon-breath
traits:
  Draconic Origin: >-
    The GM picks acid, cold, fire, lightning or poison. It resists that type, and its Claw and
    breath deal it.
multiattack: {Claw: 2}
attacks:
  - name: Claw
    to_hit: 7
    damage: 1d4+4 slashing
    reach: 10
    plus: [2d6]
    on_hit: The second damage is of its Draconic Origin's type.
areas:
  - name: Dragon's Breath
    save: dex
    dc: 14
    area: "{ft 30} cone"
    damage: 8d6
    recharge: 5-6
    text: The damage is of its Draconic Origin's type.
bonus_actions:
  Leap: {use: leap}
