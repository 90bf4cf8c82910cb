name: Phase Spider
size: large
type: monstrosity
alignment: unaligned
ac: 14
hp: 45
hit_dice: 7d10+7
speed: {walk: 30, climb: 30}
abilities: {str: 15, dex: 16, con: 12, int: 6, wis: 10, cha: 6}
cr: 3
skills: {stealth: 7}
senses: {darkvision: 60}
emblem: spider-face
traits:
  Ethereal Sight: From the Material or Ethereal Plane, it sees {ft 60} into the other.
  Spider Climb: {use: spider climb}
  Web Walker: {use: web walker}
multiattack: {Bite: 2}
attacks:
  - name: Bite
    to_hit: 5
    damage: 1d10+3 piercing
    reach: 5
    plus: [2d8 poison]
    on_hit: {use: paralyzing venom}
bonus_actions:
  Ethereal Jaunt: It crosses between the Material and Ethereal Planes.
