name: Young Brass Dragon
size: large
type: dragon
tag: metallic
alignment: chaotic good
ac: 17
hp: 110
hit_dice: 13d10+39
speed: {walk: 40, burrow: 20, fly: 80}
initiative: 3
abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
cr: 6
saves: {dex: 3, wis: 3}
skills: {perception: 6, persuasion: 5, stealth: 3}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
multiattack: {Rend: 3, text: Three Rend attacks. Sleep Breath may replace two.}
attacks:
  - {name: Rend, to_hit: 7, damage: 2d10+4 slashing, reach: 10}
areas:
  - name: Fire Breath
    save: dex
    dc: 14
    area: "{ft 40} by {ft 5} line"
    damage: 11d6 fire
    recharge: 5-6
actions:
  Sleep Breath: {use: brief sleep breath, feet: 30, dc: 14}
