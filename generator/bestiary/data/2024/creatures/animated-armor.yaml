name: Animated Armor
plural: Animated Armor
size: medium
type: construct
alignment: unaligned
ac: 18
hp: 33
hit_dice: 6d8+6
speed: 25
initiative: 2
abilities: {str: 14, dex: 11, con: 13, int: 1, wis: 3, cha: 1}
cr: 1
senses: {blindsight: 60}
immunities: [poison, psychic]
condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
emblem: vest
multiattack: {Slam: 2}
attacks:
  - {name: Slam, to_hit: 4, damage: 1d6+2 bludgeoning, reach: 5}
