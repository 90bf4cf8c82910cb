name: Tiger
size: large
type: beast
alignment: unaligned
ac: 13
hp: 30
hit_dice: 4d10+8
speed: 40
abilities: {str: 17, dex: 16, con: 14, int: 3, wis: 12, cha: 8}
cr: 1
skills: {perception: 3, stealth: 7}
senses: {darkvision: 60}
emblem: cat
attacks:
  - name: Rend
    to_hit: 5
    damage: 2d6+3 slashing
    reach: 5
    on_hit: {use: knock prone, size: Large}
bonus_actions:
  Nimble Escape: It Disengages or Hides.
