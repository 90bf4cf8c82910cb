name: Elephant
size: huge
type: beast
alignment: unaligned
ac: 12
hp: 76
hit_dice: 8d12+24
speed: 40
abilities: {str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}
cr: 4
emblem: tower
multiattack: {Gore: 2}
attacks:
  - name: Gore
    to_hit: 8
    damage: 2d8+6 piercing
    reach: 5
    on_hit: {use: toppling charge, size: Huge}
bonus_actions:
  Trample: {use: trample, dice: 2d10+6, dc: 16}
