name: Dire Wolf
size: large
type: beast
alignment: unaligned
ac: 14
hp: 22
hit_dice: 3d10+6
speed: 50
abilities: {str: 17, dex: 15, con: 15, int: 3, wis: 12, cha: 7}
cr: 1
skills: {perception: 5, stealth: 4}
senses: {darkvision: 60}
emblem: wolf-head
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - name: Bite
    to_hit: 5
    damage: 1d10+3 piercing
    reach: 5
    on_hit: {use: knock prone, size: Large}
