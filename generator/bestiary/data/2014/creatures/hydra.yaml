name: Hydra
size: huge
type: monstrosity
alignment: unaligned
ac: 15
armor: natural armor
hp: 172
hit_dice: 15d12+75
speed: {walk: 30, swim: 30}
abilities: {str: 20, dex: 12, con: 20, int: 2, wis: 10, cha: 7}
cr: 8
skills: {perception: 6}
senses: {darkvision: 60}
emblem: hydra
traits:
  Hold Breath: {use: hold breath, time: 1 hour}
  Multiple Heads: {use: multiple heads}
  Reactive Heads: {use: reactive heads}
  Wakeful: {use: wakeful}
multiattack: {Bite: 5, text: {use: routine, routine: One Bite for each head}}
attacks:
  - {name: Bite, to_hit: 8, damage: 1d10+5 piercing, reach: 10}
