name: Troll Limb
size: small
type: giant
alignment: chaotic evil
ac: 13
hp: 14
hit_dice: 4d6
speed: 20
abilities: {str: 18, dex: 12, con: 10, int: 1, wis: 9, cha: 1}
cr: 1/2
senses: {darkvision: 60}
emblem: monster-skull
traits:
  Regeneration: {use: troll regeneration, hp: 5}
  Troll Spawn: >-
    It has a whole troll's senses. After 24 hours it withers or, on a 12 on a d12, grows into a
    troll.
attacks:
  - {name: Rend, to_hit: 6, damage: 2d4+4 slashing, reach: 5}
