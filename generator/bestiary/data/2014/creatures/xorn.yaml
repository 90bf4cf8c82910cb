name: Xorn
plural: Xorn
size: medium
type: elemental
alignment: neutral
ac: 19
armor: natural armor
hp: 73
hit_dice: 7d8+42
speed: {walk: 20, burrow: 20}
abilities: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
cr: 5
skills: {perception: 6, stealth: 3}
senses: {darkvision: 60, tremorsense: 60}
languages: Terran
resistances: [piercing and slashing from nonmagical attacks that aren't adamantine]
emblem: gem
traits:
  Earth Glide: {use: earth glide}
  Stone Camouflage: {use: camouflage, where: among rocks}
  Treasure Sense: {use: scent, what: gems and precious metal, feet: 60}
multiattack: {Claw: 3, Bite: 1}
attacks:
  - {name: Bite, to_hit: 6, damage: 3d6+3 piercing, reach: 5}
  - {name: Claw, to_hit: 6, damage: 1d6+3 slashing, reach: 5}
