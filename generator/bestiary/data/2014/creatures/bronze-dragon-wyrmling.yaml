name: Bronze Dragon Wyrmling
size: medium
type: dragon
alignment: lawful good
ac: 17
armor: natural armor
hp: 32
hit_dice: 5d8+10
speed: {walk: 30, fly: 60, swim: 30}
abilities: {str: 17, dex: 10, con: 15, int: 12, wis: 11, cha: 15}
cr: 2
saves: {dex: 2, con: 4, wis: 2, cha: 4}
skills: {perception: 4, stealth: 2}
senses: {blindsight: 10, darkvision: 60}
languages: Draconic
immunities: [lightning]
emblem: dragon
traits:
  Amphibious: {use: amphibious}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d10+3 piercing, reach: 5}
areas:
  - name: Lightning Breath
    save: dex
    dc: 12
    area: "{ft 40} by {ft 5} line"
    damage: 3d10 lightning
    recharge: 5-6
    text: {use: shared breath, other: Repulsion Breath}
actions:
  Repulsion Breath (Recharge 5-6): {use: repulsion breath, feet: 30, dc: 12, feet2: 30}
