name: Swarm of Rats
size: medium
type: swarm of Tiny beasts
alignment: unaligned
ac: 10
hp: 24
hit_dice: 7d8-7
speed: 30
abilities: {str: 9, dex: 11, con: 9, int: 2, wis: 10, cha: 3}
cr: 1/4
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
  Keen Smell: {use: keen smell}
  Swarm: {use: swarm}
attacks:
  - {name: Bites, to_hit: 2, damage: 2d6 piercing, reach: 0, on_hit: {use: swarm attack, dice: 1d6}}
