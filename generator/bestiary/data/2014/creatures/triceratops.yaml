name: Triceratops
size: huge
type: beast
alignment: unaligned
ac: 13
armor: natural armor
hp: 95
hit_dice: 10d12+30
speed: 50
abilities: {str: 22, dex: 9, con: 17, int: 2, wis: 11, cha: 5}
cr: 5
emblem: dinosaur
traits:
  Trampling Charge: {use: trampling charge, feet: 20, attack: Gore, dc: 13, followup: Stomp}
attacks:
  - {name: Gore, to_hit: 9, damage: 4d8+6 piercing, reach: 5}
  - {name: Stomp, to_hit: 9, damage: 3d10+6 bludgeoning, reach: 5, on_hit: {use: prone only}}
