name: Goat
size: medium
type: beast
alignment: unaligned
ac: 10
hp: 4
hit_dice: 1d8
speed: {walk: 40, climb: 30}
abilities: {str: 11, dex: 10, con: 11, int: 2, wis: 10, cha: 5}
cr: 0
saves: {str: 2}
skills: {perception: 2}
senses: {darkvision: 60}
emblem: aries
attacks:
  - name: Ram
    to_hit: 2
    damage: 1 bludgeoning
    reach: 5
    on_hit: {use: ramming charge, dice: 1d4}
