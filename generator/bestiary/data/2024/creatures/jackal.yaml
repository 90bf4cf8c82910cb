name: Jackal
size: small
type: beast
alignment: unaligned
ac: 12
hp: 3
hit_dice: 1d6
speed: 40
abilities: {str: 8, dex: 15, con: 11, int: 3, wis: 12, cha: 6}
cr: 0
skills: {perception: 5, stealth: 4}
senses: {darkvision: 90}
emblem: fox
attacks:
  - {name: Bite, to_hit: 1, damage: 1d4-1 piercing, reach: 5}
