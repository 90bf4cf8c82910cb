name: Harpy
size: medium
type: monstrosity
alignment: chaotic evil
ac: 11
hp: 38
hit_dice: 7d8+7
speed: {walk: 20, fly: 40}
abilities: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
cr: 1
languages: Common
emblem: feather-wing
multiattack: {Claws: 1, Club: 1}
attacks:
  - {name: Claws, to_hit: 3, damage: 2d4+1 slashing, reach: 5}
  - {name: Club, to_hit: 3, damage: 1d4+1 bludgeoning, reach: 5}
actions:
  Luring Song: {use: luring song, dc: 11}
