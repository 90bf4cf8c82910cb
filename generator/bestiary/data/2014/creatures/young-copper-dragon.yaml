name: Young Copper Dragon
size: large
type: dragon
alignment: chaotic good
ac: 17
armor: natural armor
hp: 119
hit_dice: 14d10+42
speed: {walk: 40, climb: 40, fly: 80}
abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
cr: 7
saves: {dex: 4, con: 6, wis: 4, cha: 5}
skills: {deception: 5, perception: 7, stealth: 4}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
emblem: dragon-breath
multiattack: {Bite: 1, Claw: 2}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d10+4 piercing, reach: 10}
  - {name: Claw, to_hit: 7, damage: 2d6+4 slashing, reach: 5}
areas:
  - name: Acid Breath
    save: dex
    dc: 14
    area: "{ft 40} by {ft 5} line"
    damage: 9d8 acid
    recharge: 5-6
    text: {use: shared breath, other: Slowing Breath}
actions:
  Slowing Breath (Recharge 5-6): {use: slowing breath, feet: 30, dc: 14}
