name: Salamander
size: large
type: elemental
alignment: neutral evil
ac: 15
armor: natural armor
hp: 90
hit_dice: 12d10+24
speed: 30
abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 10, cha: 12}
cr: 5
senses: {darkvision: 60}
languages: Ignan
resistances: ["bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [fire]
vulnerabilities: [cold]
emblem: flaming-trident
traits:
  Heated Body: {use: heated body, dice: 2d6}
  Heated Weapons: {use: heated weapons}
multiattack: {Spear: 1, Tail: 1}
attacks:
  - {name: Spear, to_hit: 7, damage: 2d6+4 piercing, plus: [1d6 fire], reach: 5, range: 20/60}
  - name: Tail
    to_hit: 7
    damage: 2d6+4 bludgeoning
    plus: [2d6 fire]
    reach: 10
    on_hit: {use: coil, target: The target, dc: 14}
