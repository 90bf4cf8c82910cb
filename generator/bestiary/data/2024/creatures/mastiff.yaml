name: Mastiff
size: medium
type: beast
alignment: unaligned
ac: 12
hp: 5
hit_dice: 1d8+1
speed: 40
abilities: {str: 13, dex: 14, con: 12, int: 3, wis: 12, cha: 7}
cr: 1/8
saves: {wis: 3}
skills: {perception: 5}
senses: {darkvision: 60}
emblem: pawprint
attacks:
  - name: Bite
    to_hit: 3
    damage: 1d6+1 piercing
    reach: 5
    on_hit: {use: knock prone, size: Medium}
