name: Ancient Red Dragon
size: gargantuan
type: dragon
alignment: chaotic evil
ac: 22
armor: natural armor
hp: 546
hit_dice: 28d20+252
speed: {walk: 40, climb: 40, fly: 80}
abilities: {str: 30, dex: 10, con: 29, int: 18, wis: 15, cha: 23}
cr: 24
saves: {dex: 7, con: 16, wis: 9, cha: 13}
skills: {perception: 16, stealth: 7}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 17, damage: 2d10+10 piercing, reach: 15, plus: [4d6 fire]}
  - {name: Claw, to_hit: 17, damage: 2d6+10 slashing, reach: 10}
  - {name: Tail, to_hit: 17, damage: 2d8+10 bludgeoning, reach: 20}
areas:
  - {name: Fire Breath, save: dex, dc: 24, area: "{ft 90} cone", damage: 26d6 fire, recharge: 5-6}
actions:
  Frightful Presence: {use: frightful presence, dc: 21}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+10, feet: 15, dc: 25}
