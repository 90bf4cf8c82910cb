name: Priest
size: medium
type: humanoid
tag: cleric
alignment: neutral
ac: 13
armor: chain shirt
hp: 38
hit_dice: 7d8+7
speed: 30
abilities: {str: 16, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
cr: 2
skills: {medicine: 7, perception: 5, religion: 5}
languages: Common and one more
spellcasting: {ability: wis}
emblem: ankh
traits:
  Spellcasting:
    use: spellcasting
    figures: Wis, DC 13
    spells: "At will: light, thaumaturgy. 1/day: spirit guardians"
multiattack: {Mace: 2, text: {use: any mix, count: Two, first: Mace, second: Radiant Flame}}
attacks:
  - {name: Mace, to_hit: 5, damage: 1d6+3 bludgeoning, reach: 5, plus: [2d4 radiant]}
  - {name: Radiant Flame, to_hit: 5, damage: 2d10 radiant, range: 60, ability: wis}
bonus_actions:
  Divine Aid (3/day): It casts bless, dispel magic, healing word or lesser restoration.
