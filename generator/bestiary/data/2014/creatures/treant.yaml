name: Treant
size: huge
type: plant
alignment: chaotic good
ac: 16
armor: natural armor
hp: 138
hit_dice: 12d12+60
speed: 30
abilities: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
cr: 9
languages: Common, Druidic, Elvish, Sylvan
resistances: [bludgeoning, piercing]
vulnerabilities: [fire]
emblem: dead-tree
traits:
  False Appearance: {use: false appearance, thing: a tree}
  Siege Monster: {use: siege monster}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 10, damage: 3d6+6 bludgeoning, reach: 5}
  - {name: Rock, to_hit: 10, damage: 4d10+6 bludgeoning, range: 60/180}
actions:
  Animate Trees (1/day): {use: animate trees}
