name: Brass Dragon Wyrmling
size: medium
type: dragon
alignment: chaotic good
ac: 16
armor: natural armor
hp: 16
hit_dice: 3d8+3
speed: {walk: 30, burrow: 15, fly: 60}
abilities: {str: 15, dex: 10, con: 13, int: 10, wis: 11, cha: 13}
cr: 1
saves: {dex: 2, con: 3, wis: 2, cha: 3}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [fire]
emblem: dragon
attacks:
  - {name: Bite, to_hit: 4, damage: 1d10+2 piercing, reach: 5}
areas:
  - name: Fire Breath
    save: dex
    dc: 11
    area: "{ft 20} by {ft 5} line"
    damage: 4d6 fire
    recharge: 5-6
    text: {use: shared breath, other: Sleep Breath}
actions:
  Sleep Breath (Recharge 5-6): {use: sleep breath, feet: 15, dc: 11, time: 1 minute}
