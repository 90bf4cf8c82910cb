name: Crocodile
size: large
type: beast
alignment: unaligned
ac: 12
hp: 13
hit_dice: 2d10+2
speed: {walk: 20, swim: 30}
abilities: {str: 15, dex: 10, con: 13, int: 2, wis: 10, cha: 5}
cr: 1/2
saves: {con: 3}
skills: {stealth: 2}
emblem: croc-sword
traits:
  Hold Breath: {use: hold breath}
attacks:
  - name: Bite
    to_hit: 4
    damage: 1d8+2 piercing
    reach: 5
    on_hit: {use: hold, size: Medium, dc: 12}
