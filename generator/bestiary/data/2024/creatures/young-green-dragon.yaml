name: Young Green Dragon
size: large
type: dragon
tag: chromatic
alignment: lawful evil
ac: 18
hp: 136
hit_dice: 16d10+48
speed: {walk: 40, fly: 80, swim: 40}
initiative: 4
abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
cr: 8
saves: {dex: 4, wis: 4}
skills: {deception: 5, perception: 7, stealth: 4}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [poison]
condition_immunities: [poisoned]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
multiattack: {Rend: 3}
attacks:
  - {name: Rend, to_hit: 7, damage: 2d6+4 slashing, reach: 10, plus: [2d6 poison]}
areas:
  - name: Poison Breath
    save: con
    dc: 14
    area: "{ft 30} cone"
    damage: 12d6 poison
    recharge: 5-6
