name: Giant Crocodile
size: huge
type: beast
alignment: unaligned
ac: 14
armor: natural armor
hp: 85
hit_dice: 9d12+27
speed: {walk: 30, swim: 50}
abilities: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
cr: 5
skills: {stealth: 5}
emblem: croc-sword
traits:
  Hold Breath: {use: hold breath, time: 30 minutes}
multiattack: {Bite: 1, Tail: 1}
attacks:
  - {name: Bite, to_hit: 8, damage: 3d10+5 piercing, reach: 5, on_hit: {use: hold, dc: 16}}
  - name: Tail
    to_hit: 8
    damage: 2d8+5 bludgeoning
    reach: 10
    on_hit: {use: crocodile tail, dc: 16}
