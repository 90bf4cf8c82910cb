name: Purple Worm
size: gargantuan
type: monstrosity
alignment: unaligned
ac: 18
armor: natural armor
hp: 247
hit_dice: 15d20+90
speed: {walk: 50, burrow: 30}
abilities: {str: 28, dex: 7, con: 22, int: 1, wis: 8, cha: 4}
cr: 15
saves: {con: 11, wis: 4}
senses: {blindsight: 30, tremorsense: 60}
emblem: maggot
traits:
  Tunneler: {use: tunneler}
multiattack: {Bite: 1, Tail Stinger: 1}
attacks:
  - name: Bite
    to_hit: 9
    damage: 3d8+9 piercing
    reach: 10
    on_hit: {use: worm bite, dc: 19, dice: 6d6, dc2: 21}
  - name: Tail Stinger
    to_hit: 9
    damage: 3d6+9 piercing
    reach: 10
    on_hit: {use: poison for half, dice: 12d6, dc: 19}
