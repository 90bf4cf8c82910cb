name: Werewolf
size: medium
type: humanoid
tag: human, shapechanger
alignment: chaotic evil
ac: 12
armor: natural armor
hp: 58
hit_dice: 9d8+18
speed: 30
abilities: {str: 15, dex: 13, con: 14, int: 10, wis: 11, cha: 10}
cr: 3
skills: {perception: 4}
languages: Common
immunities: ["bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered"]
emblem: wolf-howl
traits:
  Shapechanger: {use: lycanthrope, beast: wolf, changes: Only its AC changes.}
  Keen Hearing and Smell: {use: keen hearing and smell}
multiattack: {Bite: 1, Claws: 1}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d8+2 piercing, reach: 5, on_hit: {use: lycanthropy, dc: 12}}
  - {name: Claws, to_hit: 4, damage: 2d4+2 slashing, reach: 5}
