name: Giant Toad
size: large
type: beast
alignment: unaligned
ac: 11
hp: 39
hit_dice: 6d10+6
speed: {walk: 20, swim: 40}
abilities: {str: 15, dex: 13, con: 13, int: 2, wis: 10, cha: 3}
cr: 1
senses: {darkvision: 30}
emblem: droplet-splash
traits:
  Amphibious: {use: amphibious}
  Standing Leap: {use: standing leap, feet: 20, feet2: 10}
attacks:
  - name: Bite
    to_hit: 4
    damage: 1d10+2 piercing
    plus: [1d10 poison]
    reach: 5
    on_hit: {use: hold, dc: 13}
actions:
  Swallow: {use: swallow, size: Medium, dice: 3d6, exit: 5}
