name: Hell Hound
size: medium
type: fiend
alignment: lawful evil
ac: 15
armor: natural armor
hp: 45
hit_dice: 7d8+14
speed: 50
abilities: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
cr: 3
skills: {perception: 5}
senses: {darkvision: 60}
languages: understands Infernal but can't speak it
immunities: [fire]
emblem: flaming-claw
traits:
  Keen Hearing and Smell: {use: keen hearing and smell}
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d8+3 piercing, plus: [2d6 fire], reach: 5}
areas:
  - {name: Fire Breath, save: dex, dc: 12, area: "{ft 15} cone", damage: 6d6 fire, recharge: 5-6}
