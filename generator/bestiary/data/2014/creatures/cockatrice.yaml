name: Cockatrice
size: small
type: monstrosity
alignment: unaligned
ac: 11
hp: 27
hit_dice: 6d6+6
speed: {walk: 20, fly: 40}
abilities: {str: 6, dex: 12, con: 12, int: 2, wis: 13, cha: 5}
cr: 1/2
senses: {darkvision: 60}
emblem: bird-mask
attacks:
  - name: Bite
    to_hit: 3
    damage: 1d4+1 piercing
    reach: 5
    on_hit: {use: petrifying bite, dc: 11}
