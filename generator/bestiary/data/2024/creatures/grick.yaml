name: Grick
size: medium
type: aberration
alignment: unaligned
ac: 14
hp: 54
hit_dice: 12d8
speed: {walk: 30, climb: 30}
abilities: {str: 14, dex: 14, con: 11, int: 3, wis: 14, cha: 5}
cr: 2
skills: {stealth: 4}
senses: {darkvision: 60}
emblem: spiked-tentacle
multiattack: {Beak: 1, Tentacles: 1}
attacks:
  - {name: Beak, to_hit: 4, damage: 2d6+2 piercing, reach: 5}
  - name: Tentacles
    to_hit: 4
    damage: 1d10+2 slashing
    reach: 5
    on_hit: {use: grab, size: Medium, dc: 12}
