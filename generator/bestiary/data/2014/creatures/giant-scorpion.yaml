name: Giant Scorpion
size: large
type: beast
alignment: unaligned
ac: 15
armor: natural armor
hp: 52
hit_dice: 7d10+14
speed: 40
abilities: {str: 15, dex: 13, con: 15, int: 1, wis: 9, cha: 3}
cr: 3
senses: {blindsight: 60}
emblem: scorpio
multiattack: {Claw: 2, Sting: 1}
attacks:
  - name: Claw
    to_hit: 4
    damage: 1d8+2 bludgeoning
    reach: 5
    on_hit: {use: pincer, target: The target, dc: 12}
  - name: Sting
    to_hit: 4
    damage: 1d10+2 piercing
    reach: 5
    on_hit: {use: poison for half, dice: 4d10, dc: 12}
