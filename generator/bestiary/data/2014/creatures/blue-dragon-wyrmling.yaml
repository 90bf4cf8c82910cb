name: Blue Dragon Wyrmling
size: medium
type: dragon
alignment: lawful evil
ac: 17
armor: natural armor
hp: 52
hit_dice: 8d8+16
speed: {walk: 30, burrow: 15, fly: 60}
abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
cr: 3
saves: {dex: 2, con: 4, wis: 2, cha: 4}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [lightning]
emblem: dragon
attacks:
  - {name: Bite, to_hit: 5, damage: 1d10+3 piercing, plus: [1d6 lightning], reach: 5}
areas:
  - name: Lightning Breath
    save: dex
    dc: 12
    area: "{ft 30} by {ft 5} line"
    damage: 4d10 lightning
    recharge: 5-6
