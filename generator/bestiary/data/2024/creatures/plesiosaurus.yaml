name: Plesiosaurus
plural: Plesiosauruses
size: large
type: beast
tag: dinosaur
alignment: unaligned
ac: 13
hp: 68
hit_dice: 8d10+24
speed: {walk: 20, swim: 40}
abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 12, cha: 5}
cr: 2
skills: {perception: 3, stealth: 4}
emblem: sea-serpent
traits:
  Hold Breath: {use: hold breath}
attacks:
  - {name: Bite, to_hit: 6, damage: 2d6+4 piercing, reach: 10}
