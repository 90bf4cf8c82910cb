name: Death Dog
size: medium
type: monstrosity
alignment: neutral evil
ac: 12
hp: 39
hit_dice: 6d8+12
speed: 40
abilities: {str: 15, dex: 14, con: 14, int: 3, wis: 13, cha: 6}
cr: 1
skills: {perception: 5, stealth: 4}
senses: {darkvision: 120}
emblem: wolf-head
traits:
  Two-Headed: {use: two heads}
multiattack: {Bite: 2}
attacks:
  - name: Bite
    to_hit: 4
    damage: 1d6+2 piercing
    reach: 5
    on_hit: {use: wasting disease, dc: 12, dice: 1d10}
