name: Acolyte
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 10
hp: 9
hit_dice: 2d8
speed: 30
abilities: {str: 10, dex: 10, con: 10, int: 10, wis: 14, cha: 11}
cr: 1/4
skills: {medicine: 4, religion: 2}
languages: any one language (usually Common)
spellcasting: {ability: wis, level: 1}
emblem: candle
traits:
  Spellcasting:
    use: spellcasting
    level: 1
    class: cleric
    figures: Wis, DC 12, +4 to hit
    spells: >-
      Cantrips: light, sacred flame, thaumaturgy. 1st (3 slots): bless, cure wounds, sanctuary
attacks:
  - {name: Club, to_hit: 2, damage: 1d4 bludgeoning, reach: 5}
