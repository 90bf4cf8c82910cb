name: Elk
plural: Elk
size: large
type: beast
alignment: unaligned
ac: 10
hp: 11
hit_dice: 2d10
speed: 50
abilities: {str: 16, dex: 10, con: 11, int: 2, wis: 10, cha: 6}
cr: 1/4
skills: {perception: 2}
senses: {darkvision: 60}
emblem: horns
attacks:
  - name: Ram
    to_hit: 5
    damage: 1d6+3 bludgeoning
    reach: 5
    on_hit: {use: goring charge, feet: 20, size: Large, dice: 1d6}
