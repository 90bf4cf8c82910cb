name: Stone Golem
size: large
type: construct
alignment: unaligned
ac: 17
armor: natural armor
hp: 178
hit_dice: 17d10+85
speed: 30
abilities: {str: 22, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
cr: 10
senses: {darkvision: 120}
languages: understands the languages of its creator but can't speak
immunities:
  - poison
  - psychic
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't adamantine
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
emblem: rune-stone
traits:
  Immutable Form: {use: immutable form}
  Magic Resistance: {use: magic resistance}
  Magic Weapons: {use: magic weapons}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 10, damage: 3d8+6 bludgeoning, reach: 5}
actions:
  Slow (Recharge 5-6): {use: slow, dc: 17}
