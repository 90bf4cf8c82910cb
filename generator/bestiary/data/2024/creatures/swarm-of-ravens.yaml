name: Swarm of Ravens
size: medium
type: swarm of Tiny beasts
alignment: unaligned
ac: 12
hp: 11
hit_dice: 2d8+2
speed: {walk: 10, fly: 50}
abilities: {str: 6, dex: 14, con: 12, int: 5, wis: 12, cha: 6}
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
  - name: Beaks
    to_hit: 4
    damage: 1d6+2 piercing
    reach: 5
    on_hit: {use: swarm attack, dice: 1d4}
actions:
  Cacophony (Recharge 6): >-
    A creature in its space makes a {dc 10} Wis save or, until the attacker's next turn, is
    deafened, with disadvantage on attacks and checks.
