name: Iron Golem
size: large
type: construct
alignment: unaligned
ac: 20
hp: 252
hit_dice: 24d10+120
speed: 30
initiative: 9
abilities: {str: 24, dex: 9, con: 20, int: 3, wis: 11, cha: 1}
cr: 16
senses: {darkvision: 120}
languages: understands Common and two more (no speech)
immunities: [fire, poison, psychic]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
emblem: anvil
traits:
  Fire Absorption: {use: lightning absorption, type: fire}
  Immutable Form: {use: immutable form}
  Magic Resistance: {use: magic resistance}
multiattack:
  Bladed Arm: 2
  text: {use: any mix, count: Two, first: Bladed Arm, second: Fiery Bolt}
attacks:
  - {name: Bladed Arm, to_hit: 12, damage: 3d8+7 slashing, reach: 10, plus: [3d6 fire]}
  - {name: Fiery Bolt, to_hit: 10, damage: 8d8 fire, range: 120, ability: con}
areas:
  - name: Poison Breath
    save: con
    dc: 18
    area: "{ft 60} cone"
    damage: 10d10 poison
    recharge: 6
