name: Priest Acolyte
size: medium
type: humanoid
tag: cleric
alignment: neutral
ac: 13
armor: chain shirt
hp: 11
hit_dice: 2d8+2
speed: 30
abilities: {str: 14, dex: 10, con: 12, int: 10, wis: 14, cha: 11}
cr: 1/4
skills: {medicine: 4, religion: 2}
languages: Common
spellcasting: {ability: wis}
emblem: candle
traits:
  Spellcasting: {use: spellcasting, figures: Wis, spells: "At will: light, thaumaturgy"}
attacks:
  - {name: Mace, to_hit: 4, damage: 1d6+2 bludgeoning, reach: 5, plus: [1d4 radiant]}
  - {name: Radiant Flame, to_hit: 4, damage: 2d6 radiant, range: 60, ability: wis}
bonus_actions:
  Divine Aid (1/day): It casts bless, healing word or sanctuary.
