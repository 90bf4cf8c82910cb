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
skills: {perception: 2, stealth: 6}
senses: {darkvision: 30}
emblem: octopus
traits:
  Compression: {use: amorphous}
  Water Breathing: {use: water breathing}
attacks:
  - {name: Tentacles, to_hit: 4, damage: 1 bludgeoning, reach: 5}
reactions:
  Ink Cloud (1/day): >-
    Underwater, when a creature ends a turn within {ft 5}, it inks a {ft 5} cube around it, then
    swims up to its speed. The ink heavily obscures for 1 minute (a strong current clears it).
