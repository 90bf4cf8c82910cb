name: Troll
size: large
type: giant
alignment: chaotic evil
ac: 15
hp: 94
hit_dice: 9d10+45
speed: 30
abilities: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7}
cr: 5
skills: {perception: 5}
senses: {darkvision: 60}
languages: Giant
emblem: monster-skull
traits:
  Loathsome Limbs (4/day): >-
    If it ends any turn at half HP or fewer, having taken 15 or more slashing in it, a limb drops
    off as a troll limb, which acts just after it. Each lost limb is 1 level of exhaustion, until it
    next heals.
  Regeneration: {use: troll regeneration, hp: 15}
multiattack: {Rend: 3}
attacks:
  - {name: Rend, to_hit: 7, damage: 2d6+4 slashing, reach: 10}
bonus_actions:
  Charge: It moves up to half its speed straight at an enemy it sees.
