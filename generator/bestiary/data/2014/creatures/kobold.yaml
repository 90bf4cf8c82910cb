name: Kobold
size: small
type: humanoid
tag: kobold
alignment: lawful evil
ac: 12
hp: 5
hit_dice: 2d6-2
speed: 30
abilities: {str: 7, dex: 15, con: 9, int: 8, wis: 7, cha: 8}
cr: 1/8
senses: {darkvision: 60}
languages: Common, Draconic
emblem: gecko
traits:
  Sunlight Sensitivity: {use: sunlight sensitivity}
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Dagger, to_hit: 4, damage: 1d4+2 piercing, reach: 5}
  - {name: Sling, to_hit: 4, damage: 1d4+2 bludgeoning, range: 30/120}
