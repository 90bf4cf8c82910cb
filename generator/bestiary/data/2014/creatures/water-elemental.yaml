name: Water Elemental
size: large
type: elemental
alignment: neutral
ac: 14
armor: natural armor
hp: 114
hit_dice: 12d10+48
speed: {walk: 30, swim: 90}
abilities: {str: 18, dex: 14, con: 18, int: 5, wis: 10, cha: 8}
cr: 5
senses: {darkvision: 60}
languages: Aquan
resistances: [acid, "bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [poison]
condition_immunities:
  - exhaustion
  - grappled
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - unconscious
emblem: water-drop
traits:
  Water Form: {use: fluid form}
  Freeze: {use: freeze}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 7, damage: 2d8+4 bludgeoning, reach: 5}
areas:
  - name: Whelm
    save: str
    dc: 15
    area: its own space
    damage: 2d8+4 bludgeoning
    on_success: none
    recharge: 4-6
    text: {use: whelm, dc2: 14, dice2: 2d8+4, dc3: 14}
