name: Triceratops
size: huge
type: beast
tag: dinosaur
alignment: unaligned
ac: 14
hp: 114
hit_dice: 12d12+36
speed: 50
abilities: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
cr: 5
emblem: dinosaur
multiattack: {Gore: 2}
attacks:
  - name: Gore
    to_hit: 9
    damage: 2d12+6 piercing
    reach: 5
    on_hit: {use: goring charge, feet: 20, size: Huge, dice: 2d8}
