name: Swarm of Crawling Claws
size: medium
type: swarm of Tiny undead
alignment: neutral evil
ac: 12
hp: 49
hit_dice: 11d8
speed: {walk: 30, climb: 30}
abilities: {str: 14, dex: 14, con: 11, int: 5, wis: 10, cha: 4}
cr: 3
senses: {blindsight: 30}
languages: understands Common (no speech)
resistances: [bludgeoning, piercing, slashing]
immunities: [necrotic, poison]
condition_immunities:
  - charmed
  - exhaustion
  - frightened
  - grappled
  - incapacitated
  - paralyzed
  - petrified
  - poisoned
  - prone
  - restrained
  - stunned
emblem: hand
traits:
  Swarm: {use: swarm}
attacks:
  - name: Swarm of Grasping Hands
    to_hit: 4
    damage: 4d8+2 necrotic
    reach: 5
    on_hit: At half HP or fewer, it rolls 2d8+2 instead. A Medium or smaller target falls prone.
