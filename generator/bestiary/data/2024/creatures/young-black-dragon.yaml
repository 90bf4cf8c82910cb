name: Young Black Dragon
size: large
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 18
hp: 127
hit_dice: 15d10+45
speed: {walk: 40, fly: 80, swim: 40}
initiative: 5
abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
cr: 7
saves: {dex: 5, wis: 3}
skills: {perception: 6, stealth: 5}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
multiattack: {Rend: 3}
attacks:
  - {name: Rend, to_hit: 7, damage: 2d4+4 slashing, reach: 10, plus: [1d6 acid]}
areas:
  - name: Acid Breath
    save: dex
    dc: 14
    area: "{ft 30} by {ft 5} line"
    damage: 14d6 acid
    recharge: 5-6
