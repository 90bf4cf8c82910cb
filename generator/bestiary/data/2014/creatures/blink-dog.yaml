name: Blink Dog
size: medium
type: fey
alignment: lawful good
ac: 13
hp: 22
hit_dice: 4d8+4
speed: 40
abilities: {str: 12, dex: 17, con: 12, int: 10, wis: 13, cha: 11}
cr: 1/4
skills: {perception: 3, stealth: 5}
languages: Blink Dog, understands Sylvan but can't speak it
emblem: wolf-howl
traits:
  Keen Hearing and Smell: {use: keen hearing and smell}
attacks:
  - {name: Bite, to_hit: 3, damage: 1d6+1 piercing, reach: 5}
actions:
  Teleport (Recharge 4-6): {use: blink, feet: 40}
