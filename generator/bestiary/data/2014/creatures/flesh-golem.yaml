name: Flesh Golem
size: medium
type: construct
alignment: neutral
ac: 9
hp: 93
hit_dice: 11d8+44
speed: 30
abilities: {str: 19, dex: 9, con: 18, int: 6, wis: 10, cha: 5}
cr: 5
senses: {darkvision: 60}
languages: understands the languages of its creator but can't speak
immunities:
  - lightning
  - poison
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't adamantine
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
emblem: defibrillate
traits:
  Berserk: {use: calmable berserk, hp: 40}
  Aversion of Fire: {use: aversion of fire}
  Immutable Form: {use: immutable form}
  Lightning Absorption: {use: absorption, type: lightning}
  Magic Resistance: {use: magic resistance}
  Magic Weapons: {use: magic weapons}
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 7, damage: 2d8+4 bludgeoning, reach: 5}
