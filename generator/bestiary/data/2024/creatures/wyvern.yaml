name: Wyvern
size: large
type: dragon
alignment: unaligned
ac: 14
hp: 127
hit_dice: 15d10+45
speed: {walk: 30, fly: 80}
abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 12, cha: 6}
cr: 6
skills: {perception: 4}
senses: {darkvision: 120}
emblem: wyvern
multiattack: {Bite: 1, Sting: 1}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d8+4 piercing, reach: 5}
  - name: Sting
    to_hit: 7
    damage: 2d6+4 piercing
    reach: 10
    plus: [7d6 poison]
    on_hit: {use: poisoned briefly}
