name: Gorgon
size: large
type: monstrosity
alignment: unaligned
ac: 19
armor: natural armor
hp: 114
hit_dice: 12d10+48
speed: 40
abilities: {str: 20, dex: 11, con: 18, int: 2, wis: 12, cha: 7}
cr: 5
skills: {perception: 4}
senses: {darkvision: 60}
condition_immunities: [petrified]
emblem: taurus
traits:
  Trampling Charge: {use: trampling charge, feet: 20, attack: Gore, dc: 16, followup: Hooves}
attacks:
  - {name: Gore, to_hit: 8, damage: 2d12+5 piercing, reach: 5}
  - {name: Hooves, to_hit: 8, damage: 2d10+5 bludgeoning, reach: 5}
actions:
  Petrifying Breath (Recharge 5-6): {use: petrifying breath, feet: 30, dc: 13}
