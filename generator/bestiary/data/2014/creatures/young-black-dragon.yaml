name: Young Black Dragon
size: large
type: dragon
alignment: chaotic evil
ac: 18
armor: natural armor
hp: 127
hit_dice: 15d10+45
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 19, dex: 14, con: 17, int: 12, wis: 11, cha: 15}
cr: 7
saves: {dex: 5, con: 6, wis: 3, cha: 5}
skills: {perception: 6, stealth: 5}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
multiattack: {Bite: 1, Claw: 2}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d10+4 piercing, plus: [1d8 acid], reach: 10}
  - {name: Claw, to_hit: 7, damage: 2d6+4 slashing, reach: 5}
areas:
  - name: Acid Breath
    save: dex
    dc: 14
    area: "{ft 30} by {ft 5} line"
    damage: 11d8 acid
    recharge: 5-6
