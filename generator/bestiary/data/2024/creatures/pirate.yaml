name: Pirate
size: medium
type: humanoid
alignment: neutral
ac: 14
armor: leather armor
hp: 33
hit_dice: 6d8+6
speed: 30
initiative: 5
abilities: {str: 10, dex: 16, con: 12, int: 8, wis: 12, cha: 14}
cr: 1
saves: {dex: 5, cha: 4}
languages: Common and one more
emblem: anchor
multiattack: {Dagger: 2, text: Two Dagger attacks. Enthralling Panache may replace one.}
attacks:
  - {name: Dagger, to_hit: 5, damage: 1d4+3 piercing, reach: 5, range: 20/60}
actions:
  Enthralling Panache: {use: enthralling panache, dc: 12}
