name: Giant Sea Horse
size: large
type: beast
alignment: unaligned
ac: 13
armor: natural armor
hp: 16
hit_dice: 3d10
speed: {walk: 0, swim: 40}
abilities: {str: 12, dex: 15, con: 11, int: 2, wis: 12, cha: 5}
cr: 1/2
emblem: ocean-emblem
traits:
  Charge: {use: toppling charge, feet: 20, attack: Ram, dice: 2d6, dc: 11}
  Water Breathing: {use: water breathing}
attacks:
  - {name: Ram, to_hit: 3, damage: 1d6+1 bludgeoning, reach: 5}
