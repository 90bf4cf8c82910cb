name: Warhorse
size: large
type: beast
alignment: unaligned
ac: 11
hp: 19
hit_dice: 3d10+3
speed: 60
abilities: {str: 18, dex: 12, con: 13, int: 2, wis: 12, cha: 7}
cr: 1/2
emblem: horseshoe
traits:
  Trampling Charge: {use: trampling charge, feet: 20, attack: Hooves, dc: 14, followup: Hooves}
attacks:
  - {name: Hooves, to_hit: 6, damage: 2d6+4 bludgeoning, reach: 5}
