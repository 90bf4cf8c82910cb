name: Hydra
size: huge
type: monstrosity
alignment: unaligned
ac: 15
hp: 184
hit_dice: 16d12+80
speed: {walk: 40, swim: 40}
initiative: 4
abilities: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
cr: 8
skills: {perception: 6}
senses: {darkvision: 60}
condition_immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
emblem: hydra
traits:
  Hold Breath: {use: hold breath}
  Multiple Heads: >-
    It has five heads, loses one in any turn it takes 25 or more damage, and dies with the last. As
    its turn ends, unless fire hurt it since its last, two grow for each newly lost, and it then
    regains 20 HP.
  Reactive Heads: Each head past the first grants one more reaction, for opportunity attacks only.
multiattack: {Bite: 5, text: One Bite for each head.}
attacks:
  - {name: Bite, to_hit: 8, damage: 1d10+5 piercing, reach: 10}
