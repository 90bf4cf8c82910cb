name: Troll
size: large
type: giant
alignment: chaotic evil
ac: 15
armor: natural armor
hp: 84
hit_dice: 8d10+40
speed: 30
abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
cr: 5
skills: {perception: 2}
senses: {darkvision: 60}
languages: Giant
emblem: monster-skull
traits:
  Keen Smell: {use: keen smell}
  Regeneration: {use: troll regeneration}
multiattack: {Bite: 1, Claw: 2}
attacks:
  - {name: Bite, to_hit: 7, damage: 1d6+4 piercing, reach: 5}
  - {name: Claw, to_hit: 7, damage: 2d6+4 slashing, reach: 5}
