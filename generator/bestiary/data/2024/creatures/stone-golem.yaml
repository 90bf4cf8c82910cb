name: Stone Golem
size: large
type: construct
alignment: unaligned
ac: 18
hp: 220
hit_dice: 21d10+105
speed: 30
initiative: 3
abilities: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
cr: 10
senses: {darkvision: 120}
languages: understands Common and two more (no speech)
immunities: [poison, psychic]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
spellcasting: {ability: con}
emblem: rune-stone
traits:
  Immutable Form: {use: immutable form}
  Magic Resistance: {use: magic resistance}
multiattack: {Slam: 2, text: {use: any mix, count: Two, first: Slam, second: Force Bolt}}
attacks:
  - {name: Slam, to_hit: 10, damage: 2d8+6 bludgeoning, reach: 5, plus: [2d8 force]}
  - {name: Force Bolt, to_hit: 9, damage: 4d10 force, range: 120, ability: con}
bonus_actions:
  Slow (Recharge 5-6): It casts slow (Con, DC 17).
