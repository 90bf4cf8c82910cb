name: Swarm of Quippers
size: medium
type: swarm of Tiny beasts
alignment: unaligned
ac: 13
hp: 28
hit_dice: 8d8-8
speed: {walk: 0, swim: 40}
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
  Blood Frenzy: {use: blood frenzy}
  Swarm: {use: swarm}
  Water Breathing: {use: water breathing}
attacks:
  - {name: Bites, to_hit: 5, damage: 4d6 piercing, reach: 0, on_hit: {use: swarm attack, dice: 2d6}}
