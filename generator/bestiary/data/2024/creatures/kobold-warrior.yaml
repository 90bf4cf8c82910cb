name: Kobold Warrior
size: small
type: dragon
alignment: neutral
ac: 14
hp: 7
hit_dice: 3d6-3
speed: 30
abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
cr: 1/8
senses: {darkvision: 60}
languages: Common, Draconic
emblem: gecko
traits:
  Pack Tactics: {use: pack tactics}
  Sunlight Sensitivity: {use: sunlight sensitivity}
attacks:
  - {name: Dagger, to_hit: 4, damage: 1d4+2 piercing, reach: 5, range: 20/60}
