name: Minotaur Skeleton
size: large
type: undead
alignment: lawful evil
ac: 12
hp: 45
hit_dice: 6d10+12
speed: 40
abilities: {str: 18, dex: 11, con: 15, int: 6, wis: 8, cha: 5}
cr: 2
senses: {darkvision: 60}
languages: understands Abyssal (no speech)
immunities: [poison]
vulnerabilities: [bludgeoning]
condition_immunities: [exhaustion, poisoned]
emblem: desert-skull
attacks:
  - name: Gore
    to_hit: 6
    damage: 2d6+4 piercing
    reach: 5
    on_hit: {use: goring charge, feet: 20, size: Large, dice: 2d8}
  - {name: Slam, to_hit: 6, damage: 2d10+4 bludgeoning, reach: 5}
