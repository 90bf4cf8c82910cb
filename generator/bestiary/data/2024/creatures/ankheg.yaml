name: Ankheg
size: large
type: monstrosity
alignment: unaligned
ac: 14
hp: 45
hit_dice: 6d10+12
speed: {walk: 30, burrow: 10}
abilities: {str: 17, dex: 11, con: 14, int: 1, wis: 13, cha: 6}
cr: 2
senses: {darkvision: 60, tremorsense: 60}
emblem: insect-jaws
traits:
  Tunneler: {use: tunneler}
attacks:
  - name: Bite
    to_hit: 5
    damage: 2d6+3 slashing
    reach: 5
    plus: [1d6 acid]
    on_hit: >-
      Advantage against a target it grapples. A Large or smaller target is grappled (escape
      {dc 13}).
areas:
  - name: Acid Spray
    save: dex
    dc: 12
    area: "{ft 30} by {ft 5} line"
    damage: 4d6 acid
    recharge: 6
