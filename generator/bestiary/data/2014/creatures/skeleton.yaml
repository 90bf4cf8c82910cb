name: Skeleton
size: medium
type: undead
alignment: lawful evil
ac: 13
armor: armor scraps
hp: 13
hit_dice: 2d8+4
speed: 30
abilities: {str: 10, dex: 14, con: 15, int: 6, wis: 8, cha: 5}
cr: 1/4
senses: {darkvision: 60}
languages: understands all languages it spoke in life but can't speak
immunities: [poison]
vulnerabilities: [bludgeoning]
condition_immunities: [poisoned, exhaustion]
emblem: skull
attacks:
  - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
  - {name: Shortbow, to_hit: 4, damage: 1d6+2 piercing, range: 80/320}
