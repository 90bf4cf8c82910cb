name: Ankheg
size: large
type: monstrosity
alignment: unaligned
ac: 14
armor: natural armor; 11 while prone
hp: 39
hit_dice: 6d10+6
speed: {walk: 30, burrow: 10}
abilities: {str: 17, dex: 11, con: 13, int: 1, wis: 13, cha: 6}
cr: 2
senses: {darkvision: 60, tremorsense: 60}
emblem: insect-jaws
attacks:
  - name: Bite
    to_hit: 5
    damage: 2d6+3 slashing
    plus: [1d6 acid]
    reach: 5
    on_hit: {use: ankheg bite, dc: 13}
areas:
  - name: Acid Spray
    save: dex
    dc: 13
    area: "{ft 30} by {ft 5} line"
    damage: 3d6 acid
    recharge: 6
    text: {use: not while grappling}
