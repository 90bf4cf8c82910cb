name: Frog
size: tiny
type: beast
alignment: unaligned
ac: 11
hp: 1
hit_dice: 1d4-1
speed: {walk: 20, swim: 20}
abilities: {str: 1, dex: 13, con: 8, int: 1, wis: 8, cha: 3}
cr: 0
skills: {perception: 1, stealth: 3}
senses: {darkvision: 30}
emblem: droplet-splash
traits:
  Amphibious: {use: amphibious}
  Standing Leap: {use: standing leap, feet: 10, feet2: 5}
attacks:
  - {name: Bite, to_hit: 3, damage: 1 piercing, reach: 5}
