name: Mummy
size: medium
type: undead
alignment: lawful evil
ac: 11
armor: natural armor
hp: 58
hit_dice: 9d8+18
speed: 20
abilities: {str: 16, dex: 8, con: 15, int: 6, wis: 10, cha: 12}
cr: 3
saves: {wis: 2}
senses: {darkvision: 60}
languages: the languages it knew in life
resistances: ["bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [necrotic, poison]
vulnerabilities: [fire]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
emblem: pyramids
multiattack:
  Rotting Fist: 1
  text: {use: routine, routine: Dreadful Glare and one Rotting Fist attack}
attacks:
  - name: Rotting Fist
    to_hit: 5
    damage: 2d6+3 bludgeoning
    plus: [3d6 necrotic]
    reach: 5
    on_hit: {use: mummy rot, dc: 12, dice: 3d6}
actions:
  Dreadful Glare: {use: dreadful glare, dc: 11}
