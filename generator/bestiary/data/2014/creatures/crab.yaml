name: Crab
size: tiny
type: beast
alignment: unaligned
ac: 11
armor: natural armor
hp: 2
hit_dice: 1d4
speed: {walk: 20, swim: 20}
abilities: {str: 2, dex: 11, con: 10, int: 1, wis: 8, cha: 2}
cr: 0
skills: {stealth: 2}
senses: {blindsight: 30}
emblem: crab-claw
traits:
  Amphibious: {use: amphibious}
attacks:
  - {name: Claw, to_hit: 0, damage: 1 bludgeoning, reach: 5}
