name: Young Copper Dragon
size: large
type: dragon
tag: metallic
alignment: chaotic good
ac: 17
hp: 119
hit_dice: 14d10+42
speed: {walk: 40, climb: 40, fly: 80}
initiative: 4
abilities: {str: 19, dex: 12, con: 17, int: 16, wis: 13, cha: 15}
cr: 7
saves: {dex: 4, wis: 4}
skills: {deception: 5, perception: 7, stealth: 4}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
emblem: dragon-breath
multiattack: {Rend: 3, text: Three Rend attacks. Slowing Breath may replace one.}
attacks:
  - {name: Rend, to_hit: 7, damage: 2d10+4 slashing, reach: 10}
areas:
  - name: Acid Breath
    save: dex
    dc: 14
    area: "{ft 40} by {ft 5} line"
    damage: 9d8 acid
    recharge: 5-6
actions:
  Slowing Breath: {use: slowing breath, feet: 30, dc: 14}
