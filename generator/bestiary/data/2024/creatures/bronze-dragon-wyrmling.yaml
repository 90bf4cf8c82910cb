name: Bronze Dragon Wyrmling
size: medium
type: dragon
tag: metallic
alignment: lawful good
ac: 15
hp: 39
hit_dice: 6d8+12
speed: {walk: 30, fly: 60, swim: 30}
initiative: 2
abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
cr: 2
saves: {dex: 2, wis: 2}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [lightning]
emblem: dragon
traits:
  Amphibious: {use: amphibious}
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 5, damage: 1d10+3 slashing, reach: 5}
areas:
  - name: Lightning Breath
    save: dex
    dc: 12
    area: "{ft 40} by {ft 5} line"
    damage: 3d10 lightning
    recharge: 5-6
actions:
  Repulsion Breath: {use: repulsion breath, dc: 12, feet: 30}
