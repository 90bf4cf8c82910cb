name: Shambling Mound
size: large
type: plant
alignment: unaligned
ac: 15
armor: natural armor
hp: 136
hit_dice: 16d10+48
speed: {walk: 20, swim: 20}
abilities: {str: 18, dex: 8, con: 16, int: 5, wis: 10, cha: 5}
cr: 5
skills: {stealth: 2}
senses: {blindsight: 60}
resistances: [cold, fire]
immunities: [lightning]
condition_immunities: [blinded, blinded, exhaustion]
emblem: thorny-vine
traits:
  Lightning Absorption: {use: absorption, type: lightning}
  Sightless: {use: sightless}
multiattack: {Slam: 2, text: {use: mound slams, dc: 14}}
attacks:
  - {name: Slam, to_hit: 7, damage: 2d8+4 bludgeoning, reach: 5}
actions:
  Engulf: {use: mound engulf, dc: 14, dice: 2d8+4}
