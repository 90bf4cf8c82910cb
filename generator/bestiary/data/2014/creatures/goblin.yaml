name: Goblin
size: small
type: humanoid
tag: goblinoid
alignment: neutral evil
ac: 15
armor: leather armor, shield
hp: 7
hit_dice: 2d6
speed: 30
abilities: {str: 8, dex: 14, con: 10, int: 10, wis: 8, cha: 8}
cr: 1/4
skills: {stealth: 6}
senses: {darkvision: 60}
languages: Common, Goblin
emblem: bone-knife
traits:
  Nimble Escape: {use: nimble escape}
attacks:
  - {name: Scimitar, to_hit: 4, damage: 1d6+2 slashing, reach: 5}
  - {name: Shortbow, to_hit: 4, damage: 1d6+2 piercing, range: 80/320}
