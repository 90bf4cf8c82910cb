name: Goblin Minion
size: small
type: fey
tag: goblinoid
alignment: chaotic neutral
ac: 12
hp: 7
hit_dice: 2d6
speed: 30
abilities: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
cr: 1/8
skills: {stealth: 6}
senses: {darkvision: 60}
languages: Common, Goblin
emblem: bone-knife
attacks:
  - {name: Dagger, to_hit: 4, damage: 1d4+2 piercing, reach: 5, range: 20/60}
bonus_actions:
  Nimble Escape: It Disengages or Hides.
