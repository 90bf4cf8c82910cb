name: Giant Weasel
size: medium
type: beast
alignment: unaligned
ac: 13
hp: 9
hit_dice: 2d8
speed: {walk: 40, climb: 30}
abilities: {str: 11, dex: 17, con: 10, int: 4, wis: 12, cha: 5}
cr: 1/8
skills: {acrobatics: 5, perception: 3, stealth: 5}
senses: {darkvision: 60}
emblem: fox
attacks:
  - {name: Bite, to_hit: 5, damage: 1d4+3 piercing, reach: 5}
