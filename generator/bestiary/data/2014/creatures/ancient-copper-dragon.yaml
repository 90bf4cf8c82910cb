name: Ancient Copper Dragon
size: gargantuan
type: dragon
alignment: chaotic good
ac: 21
armor: natural armor
hp: 350
hit_dice: 20d20+140
speed: {walk: 40, climb: 40, fly: 80}
abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 19}
cr: 21
saves: {dex: 8, con: 14, wis: 10, cha: 11}
skills: {deception: 11, perception: 17, stealth: 8}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 15, damage: 2d10+8 piercing, reach: 15}
  - {name: Claw, to_hit: 15, damage: 2d6+8 slashing, reach: 10}
  - {name: Tail, to_hit: 15, damage: 2d8+8 bludgeoning, reach: 20}
areas:
  - name: Acid Breath
    save: dex
    dc: 22
    area: "{ft 90} by {ft 10} line"
    damage: 14d8 acid
    recharge: 5-6
    text: {use: shared breath, other: Slowing Breath}
actions:
  Frightful Presence: {use: frightful presence, dc: 19}
  Slowing Breath (Recharge 5-6): {use: slowing breath, feet: 90, dc: 22}
  Change Shape: {use: dragon change shape}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+8, feet: 15, dc: 23}
