name: Spirit Naga
size: large
type: fiend
alignment: chaotic evil
ac: 17
hp: 135
hit_dice: 18d10+36
speed: 40
abilities: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}
cr: 8
saves: {dex: 6, con: 5, wis: 5, cha: 6}
senses: {darkvision: 60}
languages: Abyssal, Common
immunities: [poison]
condition_immunities: [charmed, poisoned]
spellcasting: {ability: int}
emblem: venomous-snake
traits:
  Fiendish Restoration: >-
    It revives 1d6 days after death and regains all HP, unless a wish prevents it.
  Spellcasting:
    use: spellcasting
    figures: Int, DC 14; verbal components only
    spells: >-
      At will: detect magic, mage hand, minor illusion, water breathing. 2/day each: detect
      thoughts, dimension door, hold person (level 3), lightning bolt (level 4)
multiattack: {Bite: 3, text: {use: any mix, count: Three, first: Bite, second: Necrotic Ray}}
attacks:
  - {name: Bite, to_hit: 7, damage: 1d6+4 piercing, reach: 10, plus: [4d6 poison]}
  - {name: Necrotic Ray, to_hit: 6, damage: 6d6 necrotic, range: 60, ability: int}
