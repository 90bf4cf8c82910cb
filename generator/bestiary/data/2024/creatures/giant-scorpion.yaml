name: Giant Scorpion
size: large
type: beast
alignment: unaligned
ac: 15
hp: 52
hit_dice: 7d10+14
speed: 40
abilities: {str: 16, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
cr: 3
senses: {blindsight: 60}
emblem: scorpio
multiattack: {Claw: 2, Sting: 1}
attacks:
  - name: Claw
    to_hit: 5
    damage: 1d6+3 bludgeoning
    reach: 5
    on_hit: {use: pincer, size: Large, dc: 13}
  - {name: Sting, to_hit: 5, damage: 1d8+3 piercing, reach: 5, plus: [2d10 poison]}
