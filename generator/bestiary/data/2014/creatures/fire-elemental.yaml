name: Fire Elemental
size: large
type: elemental
alignment: neutral
ac: 13
hp: 102
hit_dice: 12d10+36
speed: 50
abilities: {str: 10, dex: 17, con: 16, int: 6, wis: 10, cha: 7}
cr: 5
senses: {darkvision: 60}
languages: Ignan
resistances: ["bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [fire, poison]
condition_immunities:
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
emblem: fire
traits:
  Fire Form: {use: fire form, dice: 1d10}
  Illumination: {use: illumination, feet: 30}
  Water Susceptibility: {use: water susceptibility}
multiattack: {Touch: 2}
attacks:
  - name: Touch
    to_hit: 6
    damage: 2d6+3 fire
    reach: 5
    on_hit: {use: ignite, dice: 1d10, when: starts}
