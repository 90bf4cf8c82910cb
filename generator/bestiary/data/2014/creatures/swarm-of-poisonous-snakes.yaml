name: Swarm of Poisonous Snakes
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
    damage: 2d6 piercing
    reach: 0
    on_hit: {use: snake swarm attack, dice: 1d6, dice2: 4d6, dc: 10}
