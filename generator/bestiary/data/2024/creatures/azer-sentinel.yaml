name: Azer Sentinel
size: medium
type: elemental
alignment: lawful neutral
ac: 17
hp: 39
hit_dice: 6d8+12
speed: 30
abilities: {str: 17, dex: 12, con: 15, int: 12, wis: 13, cha: 10}
cr: 2
saves: {con: 4}
languages: Primordial (Ignan)
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: anvil
traits:
  Fire Aura: >-
    As its turn ends, unless it is incapacitated, those it chooses within {ft 5} take
    {damage 1d10 area} fire damage.
  Illumination: {use: illumination, feet: 10, feet2: 10}
attacks:
  - {name: Burning Hammer, to_hit: 5, damage: 1d10+3 bludgeoning, reach: 5, plus: [1d6 fire]}
