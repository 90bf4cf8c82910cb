name: Manticore
size: large
type: monstrosity
alignment: lawful evil
ac: 14
hp: 68
hit_dice: 8d10+24
speed: {walk: 30, fly: 50}
abilities: {str: 17, dex: 16, con: 17, int: 7, wis: 12, cha: 8}
cr: 3
senses: {darkvision: 60}
languages: Common
emblem: lion
multiattack: {Rend: 3, text: {use: any mix, count: Three, first: Rend, second: Tail Spike}}
attacks:
  - {name: Rend, to_hit: 5, damage: 1d8+3 slashing, reach: 5}
  - {name: Tail Spike, to_hit: 5, damage: 1d8+3 piercing, range: 100/200}
