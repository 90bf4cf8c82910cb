name: Young Blue Dragon
size: large
type: dragon
tag: chromatic
alignment: lawful evil
ac: 18
hp: 152
hit_dice: 16d10+64
speed: {walk: 40, burrow: 20, fly: 80}
initiative: 4
abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
cr: 9
saves: {dex: 4, wis: 5}
skills: {perception: 9, stealth: 4}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [lightning]
emblem: dragon-breath
multiattack: {Rend: 3}
attacks:
  - {name: Rend, to_hit: 9, damage: 2d6+5 slashing, reach: 10, plus: [1d10 lightning]}
areas:
  - name: Lightning Breath
    save: dex
    dc: 16
    area: "{ft 60} by {ft 5} line"
    damage: 10d10 lightning
    recharge: 5-6
