name: Commoner
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 10
hp: 4
hit_dice: 1d8
speed: 30
abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10}
cr: 0
languages: any one language (usually Common)
emblem: sickle
attacks:
  - {name: Club, to_hit: 2, damage: 1d4 bludgeoning, reach: 5}
