name: Duergar
plural: Duergar
size: medium
type: humanoid
tag: dwarf
alignment: lawful evil
ac: 16
armor: scale mail, shield
hp: 26
hit_dice: 4d8+8
speed: 25
abilities: {str: 14, dex: 11, con: 14, int: 11, wis: 10, cha: 9}
cr: 1
senses: {darkvision: 120}
languages: Dwarvish, Undercommon
resistances: [poison]
emblem: flat-hammer
traits:
  Duergar Resilience: {use: duergar resilience}
  Sunlight Sensitivity: {use: sunlight sensitivity}
attacks:
  - name: War Pick
    to_hit: 4
    damage: 1d8+2 piercing
    reach: 5
    on_hit: {use: enlarged, dice: 1d8}
  - name: Javelin
    to_hit: 4
    damage: 1d6+2 piercing
    reach: 5
    range: 30/120
    on_hit: {use: enlarged, dice: 1d6}
actions:
  Enlarge (1/rest): {use: enlarge}
  Invisibility (1/rest): {use: duergar invisibility}
