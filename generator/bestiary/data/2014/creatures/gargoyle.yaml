name: Gargoyle
size: medium
type: elemental
alignment: chaotic evil
ac: 15
armor: natural armor
hp: 52
hit_dice: 7d8+21
speed: {walk: 30, fly: 60}
abilities: {str: 15, dex: 11, con: 16, int: 6, wis: 11, cha: 7}
cr: 2
senses: {darkvision: 60}
languages: Terran
resistances: ["bludgeoning, piercing, and slashing from nonmagical attacks that aren't adamantine"]
immunities: [poison]
condition_immunities: [exhaustion, petrified, poisoned]
emblem: dragon-wing
traits:
  False Appearance: {use: false appearance, thing: a statue}
multiattack: {Bite: 1, Claws: 1}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
  - {name: Claws, to_hit: 4, damage: 1d6+2 slashing, reach: 5}
