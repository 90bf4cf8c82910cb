name: Swarm of Insects
size: medium
type: swarm of Tiny beasts
alignment: unaligned
ac: 11
hp: 19
hit_dice: 3d8+6
speed: {walk: 20, climb: 20}
abilities: {str: 3, dex: 13, con: 14, int: 1, wis: 7, cha: 1}
cr: 1/2
senses: {blindsight: 30}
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
emblem: dragonfly
traits:
  Spider Climb: If it has a climb speed, it climbs walls and ceilings with no check.
  Swarm: {use: swarm}
attacks:
  - name: Bites
    to_hit: 3
    damage: 2d4+1 poison
    reach: 5
    on_hit: {use: swarm attack, dice: 1d4+1}
