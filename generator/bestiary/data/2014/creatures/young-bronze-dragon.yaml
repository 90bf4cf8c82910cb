name: Young Bronze Dragon
size: large
type: dragon
alignment: lawful good
ac: 18
armor: natural armor
hp: 142
hit_dice: 15d10+60
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
cr: 8
saves: {dex: 3, con: 7, wis: 4, cha: 6}
skills: {insight: 4, perception: 7, stealth: 3}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [lightning]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
multiattack: {Bite: 1, Claw: 2}
attacks:
  - {name: Bite, to_hit: 8, damage: 2d10+5 piercing, reach: 10}
  - {name: Claw, to_hit: 8, damage: 2d6+5 slashing, reach: 5}
areas:
  - name: Lightning Breath
    save: dex
    dc: 15
    area: "{ft 60} by {ft 5} line"
    damage: 10d10 lightning
    recharge: 5-6
    text: {use: shared breath, other: Repulsion Breath}
actions:
  Repulsion Breath (Recharge 5-6): {use: repulsion breath, feet: 30, dc: 15, feet2: 40}
