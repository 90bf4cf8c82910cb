name: Shield Guardian
size: large
type: construct
alignment: unaligned
ac: 17
armor: natural armor
hp: 142
hit_dice: 15d10+60
speed: 30
abilities: {str: 18, dex: 8, con: 18, int: 7, wis: 10, cha: 3}
cr: 7
senses: {blindsight: 10, darkvision: 60}
languages: understands commands given in any language but can't speak
immunities: [poison]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
emblem: heavy-shield
traits:
  Bound: {use: bound}
  Regeneration: {use: regeneration}
  Spell Storing: {use: spell storing}
multiattack: {Fist: 2}
attacks:
  - {name: Fist, to_hit: 7, damage: 2d6+4 bludgeoning, reach: 5}
reactions:
  Shield: {use: shield}
