name: Giant Centipede
size: small
type: beast
alignment: unaligned
ac: 13
armor: natural armor
hp: 4
hit_dice: 1d6+1
speed: {walk: 30, climb: 30}
abilities: {str: 5, dex: 14, con: 12, int: 1, wis: 7, cha: 3}
cr: 1/4
senses: {blindsight: 30}
emblem: insect-jaws
attacks:
  - name: Bite
    to_hit: 4
    damage: 1d4+2 piercing
    reach: 5
    on_hit: {use: paralyzing venom, dice: 3d6, dc: 11, saved: none}
