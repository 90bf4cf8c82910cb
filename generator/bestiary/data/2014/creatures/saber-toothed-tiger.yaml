name: Saber-Toothed Tiger
size: large
type: beast
alignment: unaligned
ac: 12
hp: 52
hit_dice: 7d10+14
speed: 40
abilities: {str: 18, dex: 14, con: 15, int: 3, wis: 12, cha: 8}
cr: 2
skills: {perception: 3, stealth: 6}
emblem: tooth
traits:
  Keen Smell: {use: keen smell}
  Pounce: {use: trampling charge, feet: 20, attack: Claw, dc: 14, followup: Bite}
attacks:
  - {name: Bite, to_hit: 6, damage: 1d10+5 piercing, reach: 5}
  - {name: Claw, to_hit: 6, damage: 2d6+5 slashing, reach: 5}
