name: Hell Hound
size: medium
type: fiend
alignment: lawful evil
ac: 15
hp: 58
hit_dice: 9d8+18
speed: 50
abilities: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6}
cr: 3
skills: {perception: 5}
senses: {darkvision: 60}
languages: understands Infernal (no speech)
immunities: [fire]
emblem: flaming-claw
traits:
  Pack Tactics: {use: pack tactics}
multiattack: {Bite: 2}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d8+3 piercing, reach: 5, plus: [1d6 fire]}
areas:
  - {name: Fire Breath, save: dex, dc: 12, area: "{ft 15} cone", damage: 5d6 fire, recharge: 5-6}
