name: Brown Bear
size: large
type: beast
alignment: unaligned
ac: 11
hp: 22
hit_dice: 3d10+6
speed: {walk: 40, climb: 30}
abilities: {str: 17, dex: 12, con: 15, int: 2, wis: 13, cha: 7}
cr: 1
skills: {perception: 3}
senses: {darkvision: 60}
emblem: pawprint
multiattack: {Bite: 1, Claw: 1}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d8+3 piercing, reach: 5}
  - name: Claw
    to_hit: 5
    damage: 1d4+3 slashing
    reach: 5
    on_hit: {use: knock prone, size: Large}
