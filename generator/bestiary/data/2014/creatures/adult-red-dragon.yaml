name: Adult Red Dragon
size: huge
type: dragon
alignment: chaotic evil
ac: 19
armor: natural armor
hp: 256
hit_dice: 19d12+133
speed: {walk: 40, climb: 40, fly: 80}
abilities: {str: 27, dex: 10, con: 25, int: 16, wis: 13, cha: 21}
cr: 17
saves: {dex: 6, con: 13, wis: 7, cha: 11}
skills: {perception: 13, stealth: 6}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 14, damage: 2d10+8 piercing, reach: 10, plus: [2d6 fire]}
  - {name: Claw, to_hit: 14, damage: 2d6+8 slashing, reach: 5}
  - {name: Tail, to_hit: 14, damage: 2d8+8 bludgeoning, reach: 15}
areas:
  - {name: Fire Breath, save: dex, dc: 21, area: "{ft 60} cone", damage: 18d6 fire, recharge: 5-6}
actions:
  Frightful Presence: {use: frightful presence, dc: 19}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+8, feet: 10, dc: 22}
