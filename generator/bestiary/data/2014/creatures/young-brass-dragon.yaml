name: Young Brass Dragon
size: large
type: dragon
alignment: chaotic good
ac: 17
armor: natural armor
hp: 110
hit_dice: 13d10+39
speed: {walk: 40, burrow: 20, fly: 80}
abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
cr: 6
saves: {dex: 3, con: 6, wis: 3, cha: 5}
skills: {perception: 6, persuasion: 5, stealth: 3}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
multiattack: {Bite: 1, Claw: 2}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d10+4 piercing, reach: 10}
  - {name: Claw, to_hit: 7, damage: 2d6+4 slashing, reach: 5}
areas:
  - name: Fire Breath
    save: dex
    dc: 14
    area: "{ft 40} by {ft 5} line"
    damage: 12d6 fire
    recharge: 5-6
    text: {use: shared breath, other: Sleep Breath}
actions:
  Sleep Breath (Recharge 5-6): {use: sleep breath, feet: 30, dc: 14, time: 5 minutes}
