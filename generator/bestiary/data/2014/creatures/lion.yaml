name: Lion
size: large
type: beast
alignment: unaligned
ac: 12
hp: 26
hit_dice: 4d10+4
speed: 50
abilities: {str: 17, dex: 15, con: 13, int: 3, wis: 12, cha: 8}
cr: 1
skills: {perception: 3, stealth: 6}
emblem: lion
traits:
  Keen Smell: {use: keen smell}
  Pack Tactics: {use: pack tactics}
  Pounce: {use: trampling charge, feet: 20, attack: Claw, dc: 13, followup: Bite}
  Running Leap: {use: running leap, feet: 10, feet2: 25}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d8+3 piercing, reach: 5}
  - {name: Claw, to_hit: 5, damage: 1d6+3 slashing, reach: 5}
