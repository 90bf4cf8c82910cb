name: Vrock
size: large
type: fiend
tag: demon
alignment: chaotic evil
ac: 15
armor: natural armor
hp: 104
hit_dice: 11d10+44
speed: {walk: 40, fly: 60}
abilities: {str: 17, dex: 15, con: 18, int: 8, wis: 13, cha: 8}
cr: 6
saves: {dex: 5, wis: 4, cha: 2}
senses: {darkvision: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, fire, lightning, "bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [poison]
condition_immunities: [poisoned]
emblem: bird-claw
traits:
  Magic Resistance: {use: magic resistance}
multiattack: {Beak: 1, Talons: 1}
attacks:
  - {name: Beak, to_hit: 6, damage: 2d6+3 piercing, reach: 5}
  - {name: Talons, to_hit: 6, damage: 2d10+3 slashing, reach: 5}
actions:
  Spores (Recharge 6): {use: spores, dc: 14, dice: 1d10}
  Stunning Screech (1/day): {use: stunning screech, dc: 14}
