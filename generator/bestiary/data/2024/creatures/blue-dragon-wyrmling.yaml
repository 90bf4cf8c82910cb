name: Blue Dragon Wyrmling
size: medium
type: dragon
tag: chromatic
alignment: lawful evil
ac: 17
hp: 65
hit_dice: 10d8+20
speed: {walk: 30, burrow: 15, fly: 60}
initiative: 2
abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
cr: 3
saves: {dex: 2, wis: 2}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [lightning]
emblem: dragon
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 5, damage: 1d10+3 slashing, reach: 5, plus: [1d6 lightning]}
areas:
  - name: Lightning Breath
    save: dex
    dc: 12
    area: "{ft 30} by {ft 5} line"
    damage: 6d6 lightning
    recharge: 5-6
