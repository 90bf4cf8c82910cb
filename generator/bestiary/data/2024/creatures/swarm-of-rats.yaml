name: Swarm of Rats
size: medium
type: swarm of Tiny beasts
alignment: unaligned
ac: 10
hp: 14
hit_dice: 4d8-4
speed: {walk: 30, climb: 30}
abilities: {str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
cr: 1/4
saves: {dex: 2}
senses: {darkvision: 30}
resistances: [bludgeoning, piercing, slashing]
condition_immunities:
  - charmed
  - frightened
  - grappled
  - paralyzed
  - petrified
  - prone
  - restrained
  - stunned
emblem: cheese
traits:
  Swarm: {use: swarm}
attacks:
  - {name: Bites, to_hit: 2, damage: 2d4 piercing, reach: 5, on_hit: {use: swarm attack, dice: 1d4}}
