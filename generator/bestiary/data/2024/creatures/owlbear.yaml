name: Owlbear
size: large
type: monstrosity
alignment: unaligned
ac: 13
hp: 59
hit_dice: 7d10+21
speed: {walk: 40, climb: 40}
abilities: {str: 20, dex: 12, con: 17, int: 3, wis: 12, cha: 7}
cr: 3
skills: {perception: 5}
senses: {darkvision: 60}
emblem: bird-mask
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 7, damage: 2d8+5 slashing, reach: 5}
