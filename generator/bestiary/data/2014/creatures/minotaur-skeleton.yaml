name: Minotaur Skeleton
size: large
type: undead
alignment: lawful evil
ac: 12
armor: natural armor
hp: 67
hit_dice: 9d10+18
speed: 40
abilities: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
cr: 2
senses: {darkvision: 60}
languages: understands Abyssal but can't speak
immunities: [poison]
vulnerabilities: [bludgeoning]
condition_immunities: [exhaustion, poisoned]
emblem: desert-skull
traits:
  Charge: {use: hurling charge, feet: 10, attack: Gore, dice: 2d8, dc: 14}
attacks:
  - {name: Greataxe, to_hit: 6, damage: 2d12+4 slashing, reach: 5}
  - {name: Gore, to_hit: 6, damage: 2d8+4 piercing, reach: 5}
