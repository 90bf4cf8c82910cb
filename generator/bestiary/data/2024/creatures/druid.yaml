name: Druid
size: medium
type: humanoid
tag: druid
alignment: neutral
ac: 13
armor: studded leather armor
hp: 44
hit_dice: 8d8+8
speed: 30
abilities: {str: 10, dex: 12, con: 13, int: 12, wis: 16, cha: 11}
cr: 2
skills: {medicine: 5, nature: 3, perception: 5}
languages: Common, Druidic, Sylvan
spellcasting: {ability: wis}
emblem: acorn
traits:
  Spellcasting:
    use: spellcasting
    figures: Wis, DC 13
    spells: >-
      At will: druidcraft, speak with animals. 2/day each: entangle, thunderwave. 1/day each: animal
      messenger, longstrider, moonbeam
multiattack:
  Vine Staff: 2
  text: {use: any mix, count: Two, first: Vine Staff, second: Verdant Wisp}
attacks:
  - name: Vine Staff
    to_hit: 5
    damage: 1d8+3 bludgeoning
    reach: 5
    plus: [1d4 poison]
    ability: wis
  - {name: Verdant Wisp, to_hit: 5, damage: 3d6 radiant, range: 90, ability: wis}
