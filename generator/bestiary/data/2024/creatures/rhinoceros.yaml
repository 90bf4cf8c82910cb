name: Rhinoceros
plural: Rhinoceroses
size: large
type: beast
alignment: unaligned
ac: 13
hp: 45
hit_dice: 6d10+12
speed: 40
abilities: {str: 21, dex: 8, con: 15, int: 2, wis: 12, cha: 6}
cr: 2
emblem: horns
attacks:
  - name: Gore
    to_hit: 7
    damage: 2d8+5 piercing
    reach: 5
    on_hit: {use: goring charge, feet: 20, size: Large, dice: 2d8}
