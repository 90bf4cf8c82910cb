name: Chuul
size: large
type: aberration
alignment: chaotic evil
ac: 16
hp: 76
hit_dice: 9d10+27
speed: {walk: 30, swim: 30}
abilities: {str: 19, dex: 10, con: 16, int: 5, wis: 11, cha: 5}
cr: 4
skills: {perception: 4}
senses: {darkvision: 60}
languages: understands Deep Speech (no speech)
immunities: [poison]
condition_immunities: [poisoned]
emblem: crab-claw
traits:
  Amphibious: {use: amphibious}
  Sense Magic: It always has a nonmagical detect magic, out to {ft 120}.
multiattack: {Pincer: 2, text: Two Pincer attacks and Paralyzing Tentacles.}
attacks:
  - name: Pincer
    to_hit: 6
    damage: 1d10+4 bludgeoning
    reach: 10
    on_hit: {use: pincer, size: Large, dc: 14}
actions:
  Paralyzing Tentacles: >-
    A creature it grapples makes a {dc 13} Con save or is poisoned and paralyzed for 1 minute (save
    again after each turn).
