name: Giant Vulture
size: large
type: beast
alignment: neutral evil
ac: 10
hp: 22
hit_dice: 3d10+6
speed: {walk: 10, fly: 60}
abilities: {str: 15, dex: 10, con: 15, int: 6, wis: 12, cha: 7}
cr: 1
skills: {perception: 3}
languages: understands Common but can't speak
emblem: desert-skull
traits:
  Keen Sight and Smell: {use: keen sight and smell}
  Pack Tactics: {use: pack tactics}
multiattack: {Beak: 1, Talons: 1}
attacks:
  - {name: Beak, to_hit: 4, damage: 2d4+2 piercing, reach: 5}
  - {name: Talons, to_hit: 4, damage: 2d6+2 slashing, reach: 5}
