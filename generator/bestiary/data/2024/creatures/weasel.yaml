name: Weasel
size: tiny
type: beast
alignment: unaligned
ac: 13
hp: 1
hit_dice: 1d4-1
speed: {walk: 30, climb: 30}
abilities: {str: 3, dex: 16, con: 8, int: 2, wis: 12, cha: 3}
cr: 0
skills: {acrobatics: 5, perception: 3, stealth: 5}
senses: {darkvision: 60}
emblem: fox
attacks:
  - {name: Bite, to_hit: 5, damage: 1 piercing, reach: 5}
