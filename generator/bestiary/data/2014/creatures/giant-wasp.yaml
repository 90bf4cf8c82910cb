name: Giant Wasp
size: medium
type: beast
alignment: unaligned
ac: 12
hp: 13
hit_dice: 3d8
speed: {walk: 10, fly: 50}
abilities: {str: 10, dex: 14, con: 10, int: 1, wis: 10, cha: 3}
cr: 1/2
emblem: dragonfly
attacks:
  - name: Sting
    to_hit: 4
    damage: 1d6+2 piercing
    reach: 5
    on_hit: {use: paralyzing venom, dice: 3d6, dc: 11, saved: half}
