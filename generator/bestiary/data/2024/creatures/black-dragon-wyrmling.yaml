name: Black Dragon Wyrmling
size: medium
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 17
hp: 33
hit_dice: 6d8+6
speed: {walk: 30, fly: 60, swim: 30}
initiative: 4
abilities: {str: 15, dex: 14, con: 13, int: 10, wis: 11, cha: 13}
cr: 2
saves: {dex: 4, wis: 2}
skills: {perception: 4, stealth: 4}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [acid]
emblem: dragon
traits:
  Amphibious: {use: amphibious}
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 4, damage: 1d6+2 slashing, reach: 5, plus: [1d4 acid]}
areas:
  - name: Acid Breath
    save: dex
    dc: 11
    area: "{ft 15} by {ft 5} line"
    damage: 5d8 acid
    recharge: 5-6
