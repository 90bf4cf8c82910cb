name: Crab
size: tiny
type: beast
alignment: unaligned
ac: 11
hp: 3
hit_dice: 1d4+1
speed: {walk: 20, swim: 20}
abilities: {str: 6, dex: 11, con: 12, int: 1, wis: 8, cha: 2}
cr: 0
skills: {stealth: 2}
senses: {blindsight: 30}
emblem: crab-claw
traits:
  Amphibious: {use: amphibious}
attacks:
  - {name: Claw, to_hit: 2, damage: 1 bludgeoning, reach: 5}
