name: Harpy
size: medium
type: monstrosity
alignment: chaotic evil
ac: 11
hp: 38
hit_dice: 7d8+7
speed: {walk: 20, fly: 40}
abilities: {str: 12, dex: 13, con: 12, int: 7, wis: 10, cha: 13}
cr: 1
languages: Common
emblem: feather-wing
attacks:
  - {name: Claw, to_hit: 3, damage: 2d4+1 slashing, reach: 5}
actions:
  Luring Song: >-
    Humanoids and giants within {ft 300} make a {dc 11} Wis save or are charmed while it
    concentrates on its song. They are incapacitated, ignore other harpies, and head straight to
    within {ft 5} of it, heedless of opportunity attacks. They save again after each turn, before
    harmful terrain, and when others hurt them. Success: immune for 24 hours.
