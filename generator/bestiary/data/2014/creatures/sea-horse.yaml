name: Sea Horse
size: tiny
type: beast
alignment: unaligned
ac: 11
hp: 1
hit_dice: 1d4-1
speed: {swim: 20}
abilities: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
cr: 0
emblem: ocean-emblem
traits:
  Water Breathing: {use: water breathing}
