name: Grick
size: medium
type: monstrosity
alignment: neutral
ac: 14
armor: natural armor
hp: 27
hit_dice: 6d8
speed: {walk: 30, climb: 30}
abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
cr: 2
senses: {darkvision: 60}
resistances: ["bludgeoning, piercing, and slashing from nonmagical attacks"]
emblem: spiked-tentacle
traits:
  Stone Camouflage: {use: camouflage, where: among rocks}
multiattack: {Tentacles: 1, Beak: 1, text: {use: follow-up, first: Tentacles, second: Beak}}
attacks:
  - {name: Tentacles, to_hit: 4, damage: 2d6+2 slashing, reach: 5}
  - {name: Beak, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
