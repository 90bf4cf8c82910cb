name: Constrictor Snake
size: large
type: beast
alignment: unaligned
ac: 12
hp: 13
hit_dice: 2d10+2
speed: {walk: 30, swim: 30}
abilities: {str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
cr: 1/4
senses: {blindsight: 10}
emblem: snake
attacks:
  - {name: Bite, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
  - {name: Constrict, to_hit: 4, damage: 1d8+2 bludgeoning, reach: 5, on_hit: {use: hold, dc: 14}}
