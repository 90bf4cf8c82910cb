name: Copper Dragon Wyrmling
size: medium
type: dragon
tag: metallic
alignment: chaotic good
ac: 16
hp: 22
hit_dice: 4d8+4
speed: {walk: 30, climb: 30, fly: 60}
initiative: 3
abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
cr: 1
saves: {dex: 3, wis: 2}
skills: {perception: 4, stealth: 3}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [acid]
emblem: dragon
attacks:
  - {name: Rend, to_hit: 4, damage: 1d10+2 slashing, reach: 5}
areas:
  - name: Acid Breath
    save: dex
    dc: 11
    area: "{ft 20} by {ft 5} line"
    damage: 4d8 acid
    recharge: 5-6
actions:
  Slowing Breath: {use: slowing breath, feet: 15, dc: 11}
