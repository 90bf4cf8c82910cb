name: Saber-Toothed Tiger
size: large
type: beast
alignment: unaligned
ac: 13
hp: 52
hit_dice: 7d10+14
speed: 40
abilities: {str: 18, dex: 17, con: 15, int: 3, wis: 12, cha: 8}
cr: 2
saves: {str: 6, dex: 5}
skills: {perception: 5, stealth: 7}
senses: {darkvision: 60}
emblem: tooth
traits:
  Running Leap: {use: running leap, feet: 10, feet2: 25}
multiattack: {Rend: 2}
attacks:
  - {name: Rend, to_hit: 6, damage: 2d6+4 slashing, reach: 5}
bonus_actions:
  Nimble Escape: It Disengages or Hides.
