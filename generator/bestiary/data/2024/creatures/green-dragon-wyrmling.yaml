name: Green Dragon Wyrmling
size: medium
type: dragon
tag: chromatic
alignment: lawful evil
ac: 17
hp: 38
hit_dice: 7d8+7
speed: {walk: 30, fly: 60, swim: 30}
initiative: 3
abilities: {str: 15, dex: 12, con: 13, int: 14, wis: 11, cha: 13}
cr: 2
saves: {dex: 3, wis: 2}
skills: {perception: 4, stealth: 3}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [poison]
condition_immunities: [poisoned]
emblem: dragon
traits:
  Amphibious: {use: amphibious}
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 4, damage: 1d10+2 slashing, reach: 5, plus: [1d6 poison]}
areas:
  - name: Poison Breath
    save: con
    dc: 11
    area: "{ft 15} cone"
    damage: 6d6 poison
    recharge: 5-6
