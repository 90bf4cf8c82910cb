name: Giant Crab
size: medium
type: beast
alignment: unaligned
ac: 15
hp: 13
hit_dice: 3d8
speed: {walk: 30, swim: 30}
abilities: {str: 13, dex: 13, con: 11, int: 1, wis: 9, cha: 3}
cr: 1/8
skills: {stealth: 3}
senses: {blindsight: 30}
emblem: crab-claw
traits:
  Amphibious: {use: amphibious}
attacks:
  - name: Claw
    to_hit: 3
    damage: 1d6+1 bludgeoning
    reach: 5
    on_hit: {use: pincer, size: Medium, dc: 11}
