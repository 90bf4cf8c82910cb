name: Air Elemental
size: large
type: elemental
alignment: neutral
ac: 15
hp: 90
hit_dice: 12d10+24
speed: {walk: 10, fly: 90, hover: true}
abilities: {str: 14, dex: 20, con: 14, int: 6, wis: 10, cha: 6}
cr: 5
senses: {darkvision: 60}
languages: Primordial (Auran)
resistances: [bludgeoning, lightning, piercing, slashing]
immunities: [poison, thunder]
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
multiattack: {Thunderous Slam: 2}
attacks:
  - {name: Thunderous Slam, to_hit: 8, damage: 2d8+5 thunder, reach: 10}
areas:
  - name: Whirlwind
    save: str
    dc: 13
    area: one Medium or smaller creature in its space
    damage: 4d10+2 thunder
    recharge: 4-6
    text: "Failure: also pushed up to {ft 20} and prone."
