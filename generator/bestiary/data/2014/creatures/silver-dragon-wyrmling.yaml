name: Silver Dragon Wyrmling
size: medium
type: dragon
alignment: lawful good
ac: 17
armor: natural armor
hp: 45
hit_dice: 6d8+18
speed: {walk: 30, fly: 60}
abilities: {str: 19, dex: 10, con: 17, int: 12, wis: 11, cha: 15}
cr: 2
saves: {dex: 2, con: 5, wis: 2, cha: 4}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [cold]
emblem: dragon
attacks:
  - {name: Bite, to_hit: 6, damage: 1d10+4 piercing, reach: 5}
areas:
  - name: Cold Breath
    save: con
    dc: 13
    area: "{ft 15} cone"
    damage: 4d8 cold
    recharge: 5-6
    text: {use: shared breath, other: Paralyzing Breath}
actions:
  Paralyzing Breath (Recharge 5-6): {use: paralyzing breath, feet: 15, dc: 13}
