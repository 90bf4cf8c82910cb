name: Wyvern
size: large
type: dragon
alignment: unaligned
ac: 13
armor: natural armor
hp: 110
hit_dice: 13d10+39
speed: {walk: 20, fly: 80}
abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6}
cr: 6
skills: {perception: 4}
senses: {darkvision: 60}
emblem: wyvern
multiattack:
  Bite: 1
  Stinger: 1
  text: {use: swap, routine: Bite and Stinger, swap: "In flight, Claws", replaced: either}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d6+4 piercing, reach: 10}
  - {name: Claws, to_hit: 7, damage: 2d8+4 slashing, reach: 5}
  - name: Stinger
    to_hit: 7
    damage: 2d6+4 piercing
    reach: 10
    on_hit: {use: poison for half, dice: 7d6, dc: 15}
