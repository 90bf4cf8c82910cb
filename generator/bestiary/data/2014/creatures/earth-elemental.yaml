name: Earth Elemental
size: large
type: elemental
alignment: neutral
ac: 17
armor: natural armor
hp: 126
hit_dice: 12d10+60
speed: {walk: 30, burrow: 30}
abilities: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
cr: 5
senses: {darkvision: 60, tremorsense: 60}
languages: Terran
resistances: ["bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [poison]
vulnerabilities: [thunder]
condition_immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
emblem: groundbreaker
traits:
  Earth Glide: {use: earth glide}
  Siege Monster: {use: siege monster}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 8, damage: 2d8+5 bludgeoning, reach: 10}
