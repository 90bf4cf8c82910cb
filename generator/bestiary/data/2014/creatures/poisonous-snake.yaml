name: Poisonous Snake
size: tiny
type: beast
alignment: unaligned
ac: 13
hp: 2
hit_dice: 1d4
speed: {walk: 30, swim: 30}
abilities: {str: 2, dex: 16, con: 11, int: 1, wis: 10, cha: 3}
cr: 1/8
senses: {blindsight: 10}
emblem: venomous-snake
attacks:
  - name: Bite
    to_hit: 5
    damage: 1 piercing
    reach: 5
    on_hit: {use: poison for half, dice: 2d4, dc: 10}
