name: Griffon
size: large
type: monstrosity
alignment: unaligned
ac: 12
hp: 59
hit_dice: 7d10+21
speed: {walk: 30, fly: 80}
abilities: {str: 18, dex: 15, con: 16, int: 2, wis: 13, cha: 8}
cr: 2
skills: {perception: 5}
senses: {darkvision: 60}
emblem: bird-claw
multiattack: {Rend: 2}
attacks:
  - name: Rend
    to_hit: 6
    damage: 1d8+4 piercing
    reach: 5
    on_hit: {use: grab, size: Medium, dc: 14}
