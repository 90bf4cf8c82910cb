name: Adult White Dragon
size: huge
type: dragon
alignment: chaotic evil
ac: 18
armor: natural armor
hp: 200
hit_dice: 16d12+96
speed: {walk: 40, burrow: 30, fly: 80, swim: 40}
abilities: {str: 22, dex: 10, con: 22, int: 8, wis: 12, cha: 12}
cr: 13
saves: {dex: 5, con: 11, wis: 6, cha: 6}
skills: {perception: 11, stealth: 5}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [cold]
emblem: dragon-breath
traits:
  Ice Walk: {use: ice walk}
  Legendary Resistance (3/day): {use: legendary resistance}
multiattack: {Bite: 1, Claw: 2, text: {use: dragon routine}}
attacks:
  - {name: Bite, to_hit: 11, damage: 2d10+6 piercing, reach: 10, plus: [1d8 cold]}
  - {name: Claw, to_hit: 11, damage: 2d6+6 slashing, reach: 5}
  - {name: Tail, to_hit: 11, damage: 2d8+6 bludgeoning, reach: 15}
areas:
  - {name: Cold Breath, save: con, dc: 19, area: "{ft 60} cone", damage: 12d8 cold, recharge: 5-6}
actions:
  Frightful Presence: {use: frightful presence, dc: 14}
legendary_actions:
  Detect: One Perception check.
  Tail Attack: One Tail attack.
  Wing Attack (Costs 2 Actions): {use: wing attack, dice: 2d6+6, feet: 10, dc: 19}
