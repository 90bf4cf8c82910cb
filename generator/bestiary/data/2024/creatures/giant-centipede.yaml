name: Giant Centipede
size: small
type: beast
alignment: unaligned
ac: 14
hp: 9
hit_dice: 2d6+2
speed: {walk: 30, climb: 30}
abilities: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
cr: 1/4
senses: {blindsight: 30}
emblem: insect-jaws
attacks:
  - {name: Bite, to_hit: 4, damage: 1d4+2 piercing, reach: 5, on_hit: {use: poisoned briefly}}
