name: Sea Hag
size: medium
type: fey
alignment: chaotic evil
ac: 14
hp: 52
hit_dice: 7d8+21
speed: {walk: 30, swim: 40}
abilities: {str: 16, dex: 13, con: 16, int: 12, wis: 12, cha: 13}
cr: 2
senses: {darkvision: 60}
languages: Common, Giant, Primordial (Aquan)
spellcasting: {ability: int}
emblem: bleeding-eye
traits:
  Amphibious: {use: amphibious}
  Coven Magic: {use: coven magic, dc: 11}
  Vile Appearance: >-
    Beasts and humanoids starting a turn within {ft 30} who see its true form make a {dc 11} Wis
    save or are frightened until their next turn. Success: immune for 24 hours.
attacks:
  - {name: Claw, to_hit: 5, damage: 2d6+3 slashing, reach: 5}
actions:
  Death Glare (Recharge 5-6): >-
    A frightened creature it sees within {ft 30} makes a {dc 11} Wis save or takes {damage 3d8 area}
    psychic damage. One at 20 HP or fewer falls to 0 instead.
  Illusory Appearance: It casts disguise self (Con, DC 13), which lasts 24 hours.
