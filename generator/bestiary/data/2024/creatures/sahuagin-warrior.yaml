name: Sahuagin Warrior
size: medium
type: fiend
alignment: lawful evil
ac: 12
hp: 22
hit_dice: 4d8+4
speed: {walk: 30, swim: 40}
abilities: {str: 13, dex: 11, con: 12, int: 12, wis: 13, cha: 9}
cr: 1/2
skills: {perception: 5}
senses: {darkvision: 120}
languages: Sahuagin
resistances: [acid, cold]
emblem: harpoon-trident
traits:
  Blood Frenzy: Advantage to hit anyone below full HP.
  Limited Amphibiousness: >-
    It breathes both air and water, but suffocates unless it submerges every 4 hours.
  Shark Telepathy: It commands sharks within {ft 120} by mind.
multiattack: {Claw: 2}
attacks:
  - {name: Claw, to_hit: 3, damage: 1d6+1 slashing, reach: 5}
bonus_actions:
  Aquatic Charge: It swims up to its speed straight at an enemy it sees.
