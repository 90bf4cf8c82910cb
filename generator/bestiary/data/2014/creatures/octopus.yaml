name: Octopus
plural: Octopuses
size: small
type: beast
alignment: unaligned
ac: 12
hp: 3
hit_dice: 1d6
speed: {walk: 5, swim: 30}
abilities: {str: 4, dex: 15, con: 11, int: 3, wis: 10, cha: 4}
cr: 0
skills: {perception: 2, stealth: 4}
senses: {darkvision: 30}
emblem: octopus
traits:
  Hold Breath: {use: hold breath on land, time: 30 minutes}
  Underwater Camouflage: {use: camouflage, where: underwater}
  Water Breathing: {use: water breathing}
attacks:
  - {name: Tentacles, to_hit: 4, damage: 1 bludgeoning, reach: 5, on_hit: {use: loose hold, dc: 10}}
actions:
  Ink Cloud (1/rest): {use: ink cloud, feet: 5}
