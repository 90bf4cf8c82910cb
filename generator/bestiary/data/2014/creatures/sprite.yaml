name: Sprite
size: tiny
type: fey
alignment: neutral good
ac: 15
armor: leather armor
hp: 2
hit_dice: 1d4
speed: {walk: 10, fly: 40}
abilities: {str: 3, dex: 18, con: 10, int: 14, wis: 13, cha: 11}
cr: 1/4
skills: {perception: 3, stealth: 8}
languages: Common, Elvish, Sylvan
emblem: fairy
attacks:
  - {name: Longsword, to_hit: 2, damage: 1 slashing, reach: 5}
  - name: Shortbow
    to_hit: 6
    damage: 1 piercing
    range: 40/160
    on_hit: {use: knockout poison, dc: 10, time: 1 minute, badly: a total of 5 or less}
actions:
  Heart Sight: {use: heart sight, dc: 10}
  Invisibility: {use: invisibility, ends: attacks or casts}
