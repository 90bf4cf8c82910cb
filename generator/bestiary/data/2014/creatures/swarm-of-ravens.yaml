name: Swarm of Ravens
size: medium
type: swarm of Tiny beasts
alignment: unaligned
ac: 12
hp: 24
hit_dice: 7d8-7
speed: {walk: 10, fly: 50}
abilities: {str: 6, dex: 14, con: 8, int: 3, wis: 12, cha: 6}
cr: 1/4
skills: {perception: 5}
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
emblem: raven
traits:
  Swarm: {use: swarm}
attacks:
  - {name: Beaks, to_hit: 4, damage: 2d6 piercing, reach: 5, on_hit: {use: swarm attack, dice: 1d6}}
