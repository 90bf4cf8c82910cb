name: Bulette
size: large
type: monstrosity
alignment: unaligned
ac: 17
hp: 94
hit_dice: 9d10+45
speed: {walk: 40, burrow: 40}
abilities: {str: 19, dex: 11, con: 21, int: 2, wis: 10, cha: 5}
cr: 5
skills: {perception: 6}
senses: {darkvision: 60, tremorsense: 120}
emblem: shark
multiattack: {Bite: 2}
attacks:
  - {name: Bite, to_hit: 7, damage: 2d12+4 piercing, reach: 5}
areas:
  - name: Deadly Leap
    save: dex
    dc: 15
    area: the space it lands in
    damage: 3d12 bludgeoning
    text: >-
      For {ft 5} of movement, it jumps up to {ft 15} onto Large or smaller creatures. Failure: also
      prone. Success: pushed {ft 5}.
bonus_actions:
  Leap: {use: leap}
