name: Swarm of Bats
size: large
type: swarm of Tiny beasts
alignment: unaligned
ac: 12
hp: 11
hit_dice: 2d10
speed: {walk: 5, fly: 30}
abilities: {str: 5, dex: 15, con: 10, int: 2, wis: 12, cha: 4}
cr: 1/4
senses: {blindsight: 60}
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
emblem: batwings
traits:
  Swarm: {use: swarm}
attacks:
  - {name: Bites, to_hit: 4, damage: 2d4 piercing, reach: 5, on_hit: {use: swarm attack, dice: 1d4}}
