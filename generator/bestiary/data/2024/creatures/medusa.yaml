name: Medusa
size: medium
type: monstrosity
alignment: lawful evil
ac: 15
hp: 127
hit_dice: 17d8+51
speed: 30
initiative: 6
abilities: {str: 10, dex: 17, con: 16, int: 12, wis: 13, cha: 15}
cr: 6
saves: {wis: 4}
skills: {deception: 5, perception: 4, stealth: 6}
senses: {darkvision: 150}
languages: Common and one more
emblem: venomous-snake
multiattack:
  Claw: 2
  Snake Hair: 1
  text: Two Claw attacks and Snake Hair, or three Poison Rays.
attacks:
  - {name: Claw, to_hit: 6, damage: 2d6+3 slashing, reach: 5}
  - {name: Snake Hair, to_hit: 6, damage: 1d4+3 piercing, reach: 5, plus: [4d6 poison]}
  - {name: Poison Ray, to_hit: 5, damage: 2d8+2 poison, range: 150}
actions:
  Petrifying Gaze (Recharge 5-6): {use: petrifying gaze, dc: 13}
