name: Magmin
size: small
type: elemental
alignment: chaotic neutral
ac: 14
hp: 13
hit_dice: 3d6+3
speed: 30
abilities: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
cr: 1/2
senses: {darkvision: 60}
languages: Primordial (Ignan)
immunities: [fire]
emblem: small-fire
traits:
  Death Burst: {use: death burst, dice: 2d6, type: fire, feet: 10, dc: 11}
attacks:
  - {name: Touch, to_hit: 4, damage: 2d4+2 fire, reach: 5, on_hit: {use: ignite}}
bonus_actions:
  Ignited Illumination: >-
    It lights or quenches its flames, which give bright light to {ft 10} and dim light {ft 10}
    beyond.
