name: Stirge
size: tiny
type: beast
alignment: unaligned
ac: 14
armor: natural armor
hp: 2
hit_dice: 1d4
speed: {walk: 10, fly: 40}
abilities: {str: 4, dex: 16, con: 11, int: 2, wis: 8, cha: 6}
cr: 1/8
senses: {darkvision: 60}
emblem: droplet
attacks:
  - name: Blood Drain
    to_hit: 5
    damage: 1d4+3 piercing
    reach: 5
    on_hit: {use: blood drain, dice: 1d4+3}
