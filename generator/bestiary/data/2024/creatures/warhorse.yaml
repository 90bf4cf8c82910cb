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
saves: {wis: 3}
emblem: horseshoe
attacks:
  - name: Hooves
    to_hit: 6
    damage: 2d4+4 bludgeoning
    reach: 5
    on_hit: {use: goring charge, feet: 20, size: Large, dice: 2d4}
