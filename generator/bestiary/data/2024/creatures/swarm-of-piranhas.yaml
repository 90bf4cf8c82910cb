name: Swarm of Piranhas
size: medium
type: swarm of Tiny beasts
alignment: unaligned
ac: 13
hp: 28
hit_dice: 8d8-8
speed: {walk: 5, swim: 40}
abilities: {str: 13, dex: 16, con: 9, int: 1, wis: 7, cha: 2}
cr: 1
senses: {darkvision: 60}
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
emblem: fish
traits:
  Swarm: {use: swarm}
  Water Breathing: {use: water breathing}
attacks:
  - name: Bites
    to_hit: 5
    damage: 2d4+3 piercing
    reach: 5
    on_hit: Advantage against anyone below full HP. At half HP or fewer, it rolls 1d4+3 instead.
