name: Magmin
size: small
type: elemental
alignment: chaotic neutral
ac: 14
armor: natural armor
hp: 9
hit_dice: 2d6+2
speed: 30
abilities: {str: 7, dex: 15, con: 12, int: 8, wis: 11, cha: 10}
cr: 1/2
senses: {darkvision: 60}
languages: Ignan
resistances: ["bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [fire]
emblem: small-fire
traits:
  Death Burst: {use: igniting burst, dice: 2d6, feet: 10, dc: 11}
  Ignited Illumination: {use: ignited illumination}
attacks:
  - name: Touch
    to_hit: 4
    damage: 2d6 fire
    reach: 5
    on_hit: {use: ignite, dice: 1d6, when: ends}
