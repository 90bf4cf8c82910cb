name: Seahorse
size: tiny
type: beast
alignment: unaligned
ac: 12
hp: 1
hit_dice: 1d4-1
speed: {walk: 5, swim: 20}
abilities: {str: 1, dex: 12, con: 8, int: 1, wis: 10, cha: 2}
cr: 0
skills: {perception: 2, stealth: 5}
emblem: ocean-emblem
traits:
  Water Breathing: {use: water breathing}
actions:
  Bubble Dash: Underwater, it swims up to its speed, provoking no opportunity attack.
