name: Brass Dragon Wyrmling
size: medium
type: dragon
tag: metallic
alignment: chaotic good
ac: 15
hp: 22
hit_dice: 4d8+4
speed: {walk: 30, burrow: 15, fly: 60}
initiative: 2
abilities: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
cr: 1
saves: {dex: 2, wis: 2}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [fire]
emblem: dragon
attacks:
  - {name: Rend, to_hit: 4, damage: 1d10+2 slashing, reach: 5}
areas:
  - name: Fire Breath
    save: dex
    dc: 11
    area: "{ft 20} by {ft 5} line"
    damage: 4d6 fire
    recharge: 5-6
actions:
  Sleep Breath: {use: brief sleep breath, feet: 15, dc: 11}
