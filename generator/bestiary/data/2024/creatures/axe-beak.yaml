name: Axe Beak
size: large
type: monstrosity
alignment: unaligned
ac: 11
hp: 19
hit_dice: 3d10+3
speed: 50
abilities: {str: 14, dex: 12, con: 12, int: 2, wis: 10, cha: 5}
cr: 1/4
emblem: bird-claw
attacks:
  - {name: Beak, to_hit: 4, damage: 1d8+2 slashing, reach: 5}
