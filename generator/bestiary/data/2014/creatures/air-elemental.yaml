name: Air Elemental
size: large
type: elemental
alignment: neutral
ac: 15
hp: 90
hit_dice: 12d10+24
speed: {fly: 90, hover: true}
abilities: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
cr: 5
senses: {darkvision: 60}
languages: Auran
resistances: [lightning, thunder, "bludgeoning, piercing, and slashing from nonmagical attacks"]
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
emblem: fluffy-swirl
traits:
  Air Form: {use: fluid form}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 8, damage: 2d8+5 bludgeoning, reach: 5}
areas:
  - name: Whirlwind
    save: str
    dc: 13
    area: its own space
    damage: 3d8+2 bludgeoning
    recharge: 4-6
    text: {use: whirlwind, dc2: 13}
