name: Skeleton
size: medium
type: undead
alignment: lawful evil
ac: 14
hp: 13
hit_dice: 2d8+4
speed: 30
abilities: {str: 10, dex: 16, con: 15, int: 6, wis: 8, cha: 5}
cr: 1/4
senses: {darkvision: 60}
languages: understands Common and one more (no speech)
immunities: [poison]
vulnerabilities: [bludgeoning]
condition_immunities: [exhaustion, poisoned]
emblem: skull
attacks:
  - {name: Shortsword, to_hit: 5, damage: 1d6+3 piercing, reach: 5}
  - {name: Shortbow, to_hit: 5, damage: 1d6+3 piercing, range: 80/320}
