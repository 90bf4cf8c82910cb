name: Swarm of Spiders
size: medium
type: swarm of Tiny beasts
alignment: unaligned
ac: 12
armor: natural armor
hp: 22
hit_dice: 5d8
speed: {walk: 20, climb: 20}
abilities: {str: 3, dex: 13, con: 10, int: 1, wis: 7, cha: 1}
cr: 1/2
senses: {blindsight: 10}
resistances: [bludgeoning, piercing, slashing]
condition_immunities: [charmed, frightened, paralyzed, petrified, prone, restrained, stunned]
emblem: spider-face
traits:
  Swarm: {use: swarm}
  Spider Climb: {use: spider climb}
  Web Sense: {use: web sense}
  Web Walker: {use: web walker}
attacks:
  - {name: Bites, to_hit: 3, damage: 4d4 piercing, reach: 0, on_hit: {use: swarm attack, dice: 2d4}}
