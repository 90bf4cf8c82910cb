name: Blood Hawk
size: small
type: beast
alignment: unaligned
ac: 12
hp: 7
hit_dice: 2d6
speed: {walk: 10, fly: 60}
abilities: {str: 6, dex: 14, con: 10, int: 3, wis: 14, cha: 5}
cr: 1/8
skills: {perception: 6}
emblem: bird-claw
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - name: Beak
    to_hit: 4
    damage: 1d4+2 piercing
    reach: 5
    on_hit: Against a target at half HP or fewer, it deals {damage 1d8+2} instead.
