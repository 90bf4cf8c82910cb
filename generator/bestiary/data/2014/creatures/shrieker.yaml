name: Shrieker
size: medium
type: plant
alignment: unaligned
ac: 5
hp: 13
hit_dice: 3d8
speed: 0
abilities: {str: 1, dex: 1, con: 10, int: 1, wis: 3, cha: 1}
cr: 0
senses: {blindsight: 30}
condition_immunities: [blinded, blinded, frightened]
emblem: super-mushroom
traits:
  False Appearance: {use: false appearance, thing: a common fungus}
  Sightless: {use: sightless}
reactions:
  Shriek: {use: shriek, dice: 1d4}
