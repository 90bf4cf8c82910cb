name: Nalfeshnee
size: large
type: fiend
tag: demon
alignment: chaotic evil
ac: 18
armor: natural armor
hp: 184
hit_dice: 16d10+96
speed: {walk: 20, fly: 30}
abilities: {str: 21, dex: 10, con: 22, int: 19, wis: 12, cha: 15}
cr: 13
saves: {con: 11, int: 9, wis: 6, cha: 7}
senses: {truesight: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, fire, lightning, "bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [poison]
condition_immunities: [poisoned]
emblem: monster-skull
traits:
  Magic Resistance: {use: magic resistance}
multiattack:
  Bite: 1
  Claw: 2
  text: {use: routine, routine: "Horror Nimbus if ready, then one Bite and two Claw attacks"}
attacks:
  - {name: Bite, to_hit: 10, damage: 5d10+5 piercing, reach: 5}
  - {name: Claw, to_hit: 10, damage: 3d6+5 slashing, reach: 10}
actions:
  Horror Nimbus (Recharge 5-6): {use: horror nimbus, dc: 15}
  Teleport: {use: teleport, feet: 120}
