name: Elk
plural: Elk
size: large
type: beast
alignment: unaligned
ac: 10
hp: 13
hit_dice: 2d10+2
speed: 50
abilities: {str: 16, dex: 10, con: 12, int: 2, wis: 10, cha: 6}
cr: 1/4
emblem: horns
traits:
  Charge: {use: toppling charge, feet: 20, attack: Ram, dice: 2d6, dc: 13}
attacks:
  - {name: Ram, to_hit: 5, damage: 1d6+3 bludgeoning, reach: 5}
  - {name: Hooves, to_hit: 5, damage: 2d4+3 bludgeoning, reach: 5, on_hit: {use: prone only}}
