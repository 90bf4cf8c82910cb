name: Giant Octopus
plural: Giant Octopuses
size: large
type: beast
alignment: unaligned
ac: 11
hp: 52
hit_dice: 8d10+8
speed: {walk: 10, swim: 60}
abilities: {str: 17, dex: 13, con: 13, int: 4, wis: 10, cha: 4}
cr: 1
skills: {perception: 4, stealth: 5}
senses: {darkvision: 60}
emblem: octopus
traits:
  Hold Breath: {use: hold breath on land, time: 1 hour}
  Underwater Camouflage: {use: camouflage, where: underwater}
  Water Breathing: {use: water breathing}
attacks:
  - {name: Tentacles, to_hit: 5, damage: 2d6+3 bludgeoning, reach: 15, on_hit: {use: hold, dc: 16}}
actions:
  Ink Cloud (1/rest): {use: ink cloud, feet: 20}
