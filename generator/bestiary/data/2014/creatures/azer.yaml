name: Azer
size: medium
type: elemental
alignment: lawful neutral
ac: 17
armor: natural armor, shield
hp: 39
hit_dice: 6d8+12
speed: 30
abilities: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10}
cr: 2
saves: {con: 4}
languages: Ignan
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: anvil
traits:
  Heated Body: {use: heated body, dice: 1d10}
  Heated Weapons: {use: heated weapons}
  Illumination: {use: illumination, feet: 10}
attacks:
  - {name: Warhammer, to_hit: 5, damage: 1d8+3 bludgeoning, plus: [1d6 fire], reach: 5}
