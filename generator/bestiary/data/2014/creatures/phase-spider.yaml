name: Phase Spider
size: large
type: monstrosity
alignment: unaligned
ac: 13
armor: natural armor
hp: 32
hit_dice: 5d10+5
speed: {walk: 30, climb: 30}
abilities: {str: 15, dex: 15, con: 12, int: 6, wis: 10, cha: 6}
cr: 3
skills: {stealth: 6}
senses: {darkvision: 60}
emblem: spider-face
traits:
  Ethereal Jaunt: {use: ethereal jaunt}
  Spider Climb: {use: spider climb}
  Web Walker: {use: web walker}
attacks:
  - name: Bite
    to_hit: 4
    damage: 1d10+2 piercing
    reach: 5
    on_hit: {use: paralyzing venom, dice: 4d8, dc: 11, saved: half}
