name: Giant Vulture
size: large
type: monstrosity
alignment: neutral evil
ac: 10
hp: 25
hit_dice: 3d10+9
speed: {walk: 10, fly: 60}
abilities: {str: 15, dex: 10, con: 16, int: 6, wis: 12, cha: 7}
cr: 1
skills: {perception: 3}
senses: {darkvision: 60}
languages: understands Common (no speech)
resistances: [necrotic]
emblem: desert-skull
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - {name: Gouge, to_hit: 4, damage: 2d6+2 piercing, reach: 5, on_hit: {use: sickened}}
