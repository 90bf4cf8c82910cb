name: Thug
size: medium
type: humanoid
tag: any race
alignment: any non-good alignment
ac: 11
armor: leather armor
hp: 32
hit_dice: 5d8+10
speed: 30
abilities: {str: 15, dex: 11, con: 14, int: 10, wis: 10, cha: 11}
cr: 1/2
skills: {intimidation: 2}
languages: any one language (usually Common)
emblem: spiked-mace
traits:
  Pack Tactics: {use: pack tactics}
multiattack: {Mace: 2}
attacks:
  - {name: Mace, to_hit: 4, damage: 1d6+2 bludgeoning, reach: 5}
  - {name: Heavy Crossbow, to_hit: 2, damage: 1d10 piercing, range: 100/400}
