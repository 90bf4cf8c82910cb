name: Tiger
size: large
type: beast
alignment: unaligned
ac: 12
hp: 37
hit_dice: 5d10+10
speed: 40
abilities: {str: 17, dex: 15, con: 14, int: 3, wis: 12, cha: 8}
cr: 1
skills: {perception: 3, stealth: 6}
senses: {darkvision: 60}
emblem: cat
traits:
  Keen Smell: {use: keen smell}
  Pounce: {use: trampling charge, feet: 20, attack: Claw, dc: 13, followup: Bite}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d10+3 piercing, reach: 5}
  - {name: Claw, to_hit: 5, damage: 1d8+3 slashing, reach: 5}
