name: Swarm of Venomous Snakes
size: medium
type: swarm of Tiny beasts
alignment: unaligned
ac: 14
hp: 36
hit_dice: 8d8
speed: {walk: 30, swim: 30}
abilities: {str: 8, dex: 18, con: 11, int: 1, wis: 10, cha: 3}
cr: 2
senses: {blindsight: 10}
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
emblem: venomous-snake
traits:
  Swarm: {use: swarm}
attacks:
  - name: Bites
    to_hit: 6
    damage: 1d8+4 piercing
    reach: 5
    plus: [3d6 poison]
    on_hit: At half HP or fewer, it rolls 1d4+4 piercing instead.
