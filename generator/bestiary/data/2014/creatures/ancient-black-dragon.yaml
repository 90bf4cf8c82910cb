name: Ancient Black Dragon
size: gargantuan
type: dragon
alignment: chaotic evil
ac: 22
armor: natural armor
hp: 367
hit_dice: 21d20+147
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 19}
cr: 21
saves: {dex: 9, con: 14, wis: 9, cha: 11}
skills: {perception: 16, stealth: 9}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 15, damage: 2d10+8 piercing, reach: 15, plus: [2d8 acid]}
  - {name: Claw, to_hit: 15, damage: 2d6+8 slashing, reach: 10}
  - {name: Tail, to_hit: 15, damage: 2d8+8 bludgeoning, reach: 20}
areas:
  - name: Acid Breath
    save: dex
    dc: 22
    area: "{ft 90} by {ft 10} line"
    damage: 15d8 acid
    recharge: 5-6
actions:
  Frightful Presence: {use: frightful presence, dc: 19}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+8, feet: 15, dc: 23}
