name: Manticore
size: large
type: monstrosity
alignment: lawful evil
ac: 14
armor: natural armor
hp: 68
hit_dice: 8d10+24
speed: {walk: 30, fly: 50}
abilities: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
cr: 3
senses: {darkvision: 60}
emblem: lion
traits:
  Tail Spike Regrowth: {use: tail spike regrowth}
multiattack:
  Bite: 1
  Claw: 2
  text: {use: either, first: One Bite and two Claw attacks, second: three Tail Spikes}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d8+3 piercing, reach: 5}
  - {name: Claw, to_hit: 5, damage: 1d6+3 slashing, reach: 5}
  - {name: Tail Spike, to_hit: 5, damage: 1d8+3 piercing, range: 100/200}
