name: Cat
size: tiny
type: beast
alignment: unaligned
ac: 12
hp: 2
hit_dice: 1d4
speed: {walk: 40, climb: 40}
abilities: {str: 3, dex: 15, con: 10, int: 3, wis: 12, cha: 7}
cr: 0
saves: {dex: 4}
skills: {perception: 3, stealth: 4}
senses: {darkvision: 60}
emblem: cat
traits:
  Jumper: It jumps by Dex, not Str.
attacks:
  - {name: Scratch, to_hit: 4, damage: 1 slashing, reach: 5}
