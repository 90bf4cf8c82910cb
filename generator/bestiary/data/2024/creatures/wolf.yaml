name: Wolf
size: medium
type: beast
alignment: unaligned
ac: 12
hp: 11
hit_dice: 2d8+2
speed: 40
abilities: {str: 14, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
cr: 1/4
skills: {perception: 5, stealth: 4}
senses: {darkvision: 60}
emblem: wolf-head
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - name: Bite
    to_hit: 4
    damage: 1d6+2 piercing
    reach: 5
    on_hit: {use: knock prone, size: Medium}
