name: Elephant
size: huge
type: beast
alignment: unaligned
ac: 12
armor: natural armor
hp: 76
hit_dice: 8d12+24
speed: 40
abilities: {str: 22, dex: 9, con: 17, int: 3, wis: 11, cha: 6}
cr: 4
emblem: tower
traits:
  Trampling Charge: {use: trampling charge, feet: 20, attack: Gore, dc: 12, followup: Stomp}
attacks:
  - {name: Gore, to_hit: 8, damage: 3d8+6 piercing, reach: 5}
  - {name: Stomp, to_hit: 8, damage: 3d10+6 bludgeoning, reach: 5, on_hit: {use: prone only}}
