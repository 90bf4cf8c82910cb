name: Young Gold Dragon
size: large
type: dragon
alignment: lawful good
ac: 18
armor: natural armor
hp: 178
hit_dice: 17d10+85
speed: {walk: 40, fly: 80, swim: 40}
abilities: {str: 23, dex: 14, con: 21, int: 16, wis: 13, cha: 20}
cr: 10
saves: {dex: 6, con: 9, wis: 5, cha: 9}
skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
multiattack: {Bite: 1, Claw: 2}
attacks:
  - {name: Bite, to_hit: 10, damage: 2d10+6 piercing, reach: 10}
  - {name: Claw, to_hit: 10, damage: 2d6+6 slashing, reach: 5}
areas:
  - name: Fire Breath
    save: dex
    dc: 17
    area: "{ft 30} cone"
    damage: 10d10 fire
    recharge: 5-6
    text: {use: shared breath, other: Weakening Breath}
actions:
  Weakening Breath (Recharge 5-6): {use: weakening breath, feet: 30, dc: 17}
