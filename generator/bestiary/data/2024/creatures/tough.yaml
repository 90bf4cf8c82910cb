name: Tough
size: medium
type: humanoid
alignment: neutral
ac: 12
armor: leather armor
hp: 32
hit_dice: 5d8+10
speed: 30
abilities: {str: 15, dex: 12, con: 14, int: 10, wis: 10, cha: 11}
cr: 1/2
languages: Common
emblem: spiked-mace
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Mace, to_hit: 4, damage: 1d6+2 bludgeoning, reach: 5}
  - {name: Heavy Crossbow, to_hit: 3, damage: 1d10+1 piercing, range: 100/400}
