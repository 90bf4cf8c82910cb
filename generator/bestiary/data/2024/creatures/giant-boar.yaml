name: Giant Boar
size: large
type: beast
alignment: unaligned
ac: 13
hp: 42
hit_dice: 5d10+15
speed: 40
abilities: {str: 17, dex: 10, con: 16, int: 2, wis: 7, cha: 5}
cr: 2
saves: {str: 5}
emblem: tooth
traits:
  Bloodied Fury: "At half HP or fewer: advantage on melee attacks."
attacks:
  - name: Gore
    to_hit: 5
    damage: 2d6+3 piercing
    reach: 5
    on_hit: {use: goring charge, feet: 20, size: Large, dice: 2d6}
