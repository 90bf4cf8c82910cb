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
skills: {perception: 5, stealth: 5}
senses: {darkvision: 60}
languages: Blink Dog, understands Elvish and Sylvan (no speech)
emblem: wolf-howl
attacks:
  - {name: Bite, to_hit: 5, damage: 1d4+3 piercing, reach: 5}
bonus_actions:
  Teleport (Recharge 4-6): {use: teleport, feet: 40}
