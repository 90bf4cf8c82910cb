name: Panther
size: medium
type: beast
alignment: unaligned
ac: 12
hp: 13
hit_dice: 3d8
speed: {walk: 50, climb: 40}
abilities: {str: 14, dex: 15, con: 10, int: 3, wis: 14, cha: 7}
cr: 1/4
skills: {perception: 4, stealth: 6}
emblem: cat
traits:
  Keen Smell: {use: keen smell}
  Pounce: {use: trampling charge, feet: 20, attack: Claw, dc: 12, followup: Bite}
attacks:
  - {name: Bite, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
  - {name: Claw, to_hit: 4, damage: 1d4+2 slashing, reach: 5}
