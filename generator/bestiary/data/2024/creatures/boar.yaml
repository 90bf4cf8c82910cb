name: Boar
size: medium
type: beast
alignment: unaligned
ac: 11
hp: 13
hit_dice: 2d8+4
speed: 40
abilities: {str: 13, dex: 11, con: 14, int: 2, wis: 9, cha: 5}
cr: 1/4
emblem: tooth
traits:
  Bloodied Fury: "At half HP or fewer: advantage on attacks."
attacks:
  - name: Gore
    to_hit: 3
    damage: 1d6+1 piercing
    reach: 5
    on_hit: {use: goring charge, feet: 20, size: Medium, dice: 1d6}
