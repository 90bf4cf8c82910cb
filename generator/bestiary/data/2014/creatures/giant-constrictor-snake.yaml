name: Giant Constrictor Snake
size: huge
type: beast
alignment: unaligned
ac: 12
hp: 60
hit_dice: 8d12+8
speed: {walk: 30, swim: 30}
abilities: {str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
cr: 2
skills: {perception: 2}
senses: {blindsight: 10}
emblem: snake
attacks:
  - {name: Bite, to_hit: 6, damage: 2d6+4 piercing, reach: 10}
  - {name: Constrict, to_hit: 6, damage: 2d8+4 bludgeoning, reach: 5, on_hit: {use: hold, dc: 16}}
