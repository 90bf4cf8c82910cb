name: Panther
size: medium
type: beast
alignment: unaligned
ac: 13
hp: 13
hit_dice: 3d8
speed: {walk: 50, climb: 40}
abilities: {str: 14, dex: 16, con: 10, int: 3, wis: 14, cha: 7}
cr: 1/4
skills: {perception: 4, stealth: 7}
senses: {darkvision: 60}
emblem: cat
attacks:
  - {name: Rend, to_hit: 5, damage: 1d6+3 slashing, reach: 5}
bonus_actions:
  Nimble Escape: It Disengages or Hides.
