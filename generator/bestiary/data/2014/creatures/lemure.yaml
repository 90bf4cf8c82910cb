name: Lemure
size: medium
type: fiend
tag: devil
alignment: lawful evil
ac: 7
hp: 13
hit_dice: 3d8
speed: 15
abilities: {str: 10, dex: 5, con: 11, int: 1, wis: 11, cha: 3}
cr: 0
senses: {darkvision: 120}
languages: understands Infernal but can't speak
resistances: [cold]
immunities: [fire, poison]
condition_immunities: [charmed, frightened, poisoned]
emblem: gloop
traits:
  Devil's Sight: {use: devil's sight}
  Hellish Rejuvenation: {use: hellish rejuvenation, dice: 1d10}
attacks:
  - {name: Fist, to_hit: 3, damage: 1d4 bludgeoning, reach: 5}
