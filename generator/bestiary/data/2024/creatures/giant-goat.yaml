name: Giant Goat
size: large
type: beast
alignment: unaligned
ac: 11
hp: 19
hit_dice: 3d10+3
speed: {walk: 40, climb: 30}
abilities: {str: 17, dex: 13, con: 12, int: 3, wis: 12, cha: 6}
cr: 1/2
saves: {str: 5}
skills: {perception: 3}
senses: {darkvision: 60}
emblem: aries
attacks:
  - name: Ram
    to_hit: 5
    damage: 1d6+3 bludgeoning
    reach: 5
    on_hit: {use: goring charge, feet: 20, size: Large, dice: 2d4}
