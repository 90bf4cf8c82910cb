name: Giant Crocodile
size: huge
type: beast
alignment: unaligned
ac: 14
hp: 85
hit_dice: 9d12+27
speed: {walk: 30, swim: 50}
abilities: {str: 21, dex: 9, con: 17, int: 2, wis: 10, cha: 7}
cr: 5
skills: {stealth: 5}
emblem: croc-sword
traits:
  Hold Breath: {use: hold breath}
multiattack: {Bite: 1, Tail: 1}
attacks:
  - name: Bite
    to_hit: 8
    damage: 3d10+5 piercing
    reach: 5
    on_hit: {use: crocodile bite, dc: 15}
  - name: Tail
    to_hit: 8
    damage: 3d8+5 bludgeoning
    reach: 10
    on_hit: {use: knock prone, size: Large}
