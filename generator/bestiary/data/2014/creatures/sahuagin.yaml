name: Sahuagin
plural: Sahuagin
size: medium
type: humanoid
tag: sahuagin
alignment: lawful evil
ac: 12
armor: natural armor
hp: 22
hit_dice: 4d8+4
speed: {walk: 30, swim: 40}
abilities: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
cr: 1/2
skills: {perception: 5}
senses: {darkvision: 120}
languages: Sahuagin
emblem: harpoon-trident
traits:
  Blood Frenzy: {use: blood frenzy}
  Limited Amphibiousness: {use: limited amphibiousness}
  Shark Telepathy: {use: shark telepathy}
multiattack:
  Bite: 1
  Spear: 1
  text: {use: swap, routine: "Bite and Spear, in melee", swap: Claws, replaced: the Spear}
attacks:
  - {name: Bite, to_hit: 3, damage: 1d4+1 piercing, reach: 5}
  - {name: Claws, to_hit: 3, damage: 1d4+1 slashing, reach: 5}
  - {name: Spear, to_hit: 3, damage: 1d6+1 piercing, reach: 5, range: 20/60}
