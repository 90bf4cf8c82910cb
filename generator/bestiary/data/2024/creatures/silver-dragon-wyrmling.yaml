name: Silver Dragon Wyrmling
size: medium
type: dragon
tag: metallic
alignment: lawful good
ac: 17
hp: 45
hit_dice: 6d8+18
speed: {walk: 30, fly: 60}
initiative: 2
abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
cr: 2
saves: {dex: 2, wis: 2}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [cold]
emblem: dragon
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 6, damage: 1d10+4 piercing, reach: 5}
areas:
  - {name: Cold Breath, save: con, dc: 13, area: "{ft 15} cone", damage: 4d8 cold, recharge: 5-6}
actions:
  Paralyzing Breath: {use: paralyzing breath, feet: 15, dc: 13}
