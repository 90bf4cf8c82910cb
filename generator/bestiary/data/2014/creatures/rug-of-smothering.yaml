name: Rug of Smothering
size: large
type: construct
alignment: unaligned
ac: 12
hp: 33
hit_dice: 6d10
speed: 10
abilities: {str: 17, dex: 14, con: 10, int: 1, wis: 3, cha: 1}
cr: 2
senses: {blindsight: 60}
immunities: [poison, psychic]
condition_immunities: [blinded, charmed, blinded, frightened, paralyzed, petrified, poisoned]
emblem: scroll-unfurled
traits:
  Antimagic Susceptibility: {use: antimagic susceptibility}
  Damage Transfer: {use: damage transfer, holding: it grapples}
  False Appearance: {use: false appearance, thing: a rug}
  Sightless: {use: sightless}
attacks:
  - {name: Smother, to_hit: 5, reach: 5, on_hit: {use: smother, dc: 13, dice: 2d6+3}}
