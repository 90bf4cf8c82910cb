name: Giant Spider
size: large
type: beast
alignment: unaligned
ac: 14
hp: 26
hit_dice: 4d10+4
speed: {walk: 30, climb: 30}
abilities: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
cr: 1
skills: {perception: 4, stealth: 7}
senses: {darkvision: 60}
emblem: spider-face
traits:
  Spider Climb: {use: spider climb}
  Web Walker: {use: web walker}
attacks:
  - {name: Bite, to_hit: 5, damage: 1d8+3 piercing, reach: 5, plus: [2d6 poison]}
actions:
  Web (Recharge 5-6): >-
    A creature it sees within {ft 60} makes a {dc 13} Dex save or is restrained until the web is cut
    (AC 10, 5 HP, vulnerable to fire, immune to poison and psychic).
