name: Gold Dragon Wyrmling
size: medium
type: dragon
tag: metallic
alignment: lawful good
ac: 17
hp: 60
hit_dice: 8d8+24
speed: {walk: 30, fly: 60, swim: 30}
initiative: 4
abilities: {str: 19, dex: 14, con: 17, int: 14, wis: 11, cha: 16}
cr: 3
saves: {dex: 4, wis: 2}
skills: {perception: 4, stealth: 4}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [fire]
emblem: dragon
traits:
  Amphibious: {use: amphibious}
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 6, damage: 1d10+4 slashing, reach: 5}
areas:
  - {name: Fire Breath, save: dex, dc: 13, area: "{ft 15} cone", damage: 4d10 fire, recharge: 5-6}
actions:
  Weakening Breath: {use: weakening breath, feet: 15, dc: 13, dice: 1d4}
