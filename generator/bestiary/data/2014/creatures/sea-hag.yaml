name: Sea Hag
size: medium
type: fey
alignment: chaotic evil
ac: 14
armor: natural armor
hp: 52
hit_dice: 7d8+21
speed: {walk: 30, swim: 40}
abilities: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
cr: 2
senses: {darkvision: 60}
languages: Aquan, Common, Giant
emblem: bleeding-eye
traits:
  Amphibious: {use: amphibious}
  Horrific Appearance: {use: horrific appearance, dc: 11}
attacks:
  - {name: Claws, to_hit: 5, damage: 2d6+3 slashing, reach: 5}
actions:
  Death Glare: {use: death glare, dc: 11}
  Illusory Appearance: {use: illusory appearance, guise: an ugly creature, dc: 16}
