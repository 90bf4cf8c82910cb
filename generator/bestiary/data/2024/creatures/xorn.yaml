name: Xorn
plural: Xorn
size: medium
type: elemental
alignment: neutral
ac: 19
hp: 84
hit_dice: 8d8+48
speed: {walk: 20, burrow: 20}
abilities: {str: 17, dex: 10, con: 22, int: 11, wis: 10, cha: 11}
cr: 5
skills: {perception: 6, stealth: 6}
senses: {darkvision: 60, tremorsense: 60}
languages: Primordial (Terran)
immunities: [poison]
condition_immunities: [paralyzed, petrified, poisoned]
emblem: gem
traits:
  Earth Glide: {use: earth glide}
  Treasure Sense: It pinpoints gems and precious metal within {ft 60}.
multiattack: {Bite: 1, Claw: 3}
attacks:
  - {name: Bite, to_hit: 6, damage: 4d6+3 piercing, reach: 5}
  - {name: Claw, to_hit: 6, damage: 1d10+3 slashing, reach: 5}
bonus_actions:
  Charge: It walks or burrows up to its speed straight at an enemy it senses.
