name: Treant
size: huge
type: plant
alignment: chaotic good
ac: 16
hp: 138
hit_dice: 12d12+60
speed: 30
initiative: 3
abilities: {str: 23, dex: 8, con: 21, int: 12, wis: 16, cha: 12}
cr: 9
languages: Common, Druidic, Elvish, Sylvan
resistances: [bludgeoning, piercing]
vulnerabilities: [fire]
emblem: dead-tree
traits:
  Siege Monster: {use: siege monster}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 10, damage: 3d6+6 bludgeoning, reach: 5}
  - {name: Hail of Bark, to_hit: 10, damage: 4d10+6 piercing, range: 180}
actions:
  Animate Trees (1/day): >-
    Up to two trees it sees within {ft 60} fight for it, just after its turn, with its figures, but
    speechless, with Int 1, Cha 1 and not this action. Each takes root after a day, at its own death
    or its master's, or beyond {ft 120}.
