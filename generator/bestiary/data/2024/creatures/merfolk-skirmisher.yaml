name: Merfolk Skirmisher
size: medium
type: elemental
alignment: neutral
ac: 11
hp: 11
hit_dice: 2d8+2
speed: {walk: 10, swim: 40}
abilities: {str: 10, dex: 13, con: 12, int: 11, wis: 14, cha: 12}
cr: 1/8
languages: Common, Primordial (Aquan)
emblem: trident
traits:
  Amphibious: {use: amphibious}
attacks:
  - name: Ocean Spear
    to_hit: 2
    damage: 1d6 piercing
    reach: 5
    range: 20/60
    plus: [1d4 cold]
    on_hit: The target is {ft 10} slower through its next turn. A thrown spear flies back.
