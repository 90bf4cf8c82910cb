name: Ancient White Dragon
size: gargantuan
type: dragon
alignment: chaotic evil
ac: 20
armor: natural armor
hp: 333
hit_dice: 18d20+144
speed: {walk: 40, burrow: 40, fly: 80, swim: 40}
abilities: {str: 26, dex: 10, con: 26, int: 10, wis: 13, cha: 14}
cr: 20
saves: {dex: 6, con: 14, wis: 7, cha: 8}
skills: {perception: 13, stealth: 6}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
emblem: dragon-breath
traits:
  Ice Walk: {use: ice walk}
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 14, damage: 2d10+8 piercing, reach: 15, plus: [2d8 cold]}
  - {name: Claw, to_hit: 14, damage: 2d6+8 slashing, reach: 10}
  - {name: Tail, to_hit: 14, damage: 2d8+8 bludgeoning, reach: 20}
areas:
  - {name: Cold Breath, save: con, dc: 22, area: "{ft 90} cone", damage: 16d8 cold, recharge: 5-6}
actions:
  Frightful Presence: {use: frightful presence, dc: 16}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+8, feet: 15, dc: 22}
