name: Mammoth
size: huge
type: beast
alignment: unaligned
ac: 13
hp: 126
hit_dice: 11d12+55
speed: 50
initiative: 2
abilities: {str: 24, dex: 9, con: 21, int: 3, wis: 11, cha: 6}
cr: 6
saves: {str: 10, con: 8}
emblem: horns
multiattack: {Gore: 2}
attacks:
  - name: Gore
    to_hit: 10
    damage: 2d10+7 piercing
    reach: 10
    on_hit: {use: toppling charge, size: Huge}
bonus_actions:
  Trample: {use: trample, dice: 4d10+7, dc: 18}
