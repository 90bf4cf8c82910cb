name: Commoner
size: medium
type: humanoid
alignment: neutral
ac: 10
hp: 4
hit_dice: 1d8
speed: 30
abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
cr: 0
languages: Common
emblem: sickle
traits:
  Training: It is proficient in one skill that the GM picks, and has advantage with it.
attacks:
  - {name: Club, to_hit: 2, damage: 1d4 bludgeoning, reach: 5}
