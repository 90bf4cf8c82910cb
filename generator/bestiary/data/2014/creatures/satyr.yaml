name: Satyr
size: medium
type: fey
alignment: chaotic neutral
ac: 14
armor: leather armor
hp: 31
hit_dice: 7d8
speed: 40
abilities: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
cr: 1/2
skills: {perception: 2, performance: 6, stealth: 5}
languages: Common, Elvish, Sylvan
emblem: ocarina
traits:
  Magic Resistance: {use: magic resistance}
attacks:
  - {name: Ram, to_hit: 3, damage: 2d4+1 bludgeoning, reach: 5}
  - {name: Shortsword, to_hit: 5, damage: 1d6+3 piercing, reach: 5}
  - {name: Shortbow, to_hit: 5, damage: 1d6+3 piercing, range: 80/320}
