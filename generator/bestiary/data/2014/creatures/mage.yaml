name: Mage
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 12
hp: 40
hit_dice: 9d8
speed: 30
abilities: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
cr: 6
saves: {int: 6, wis: 4}
skills: {arcana: 6, history: 6}
languages: any four languages
spellcasting: {ability: int, level: 9}
emblem: crystal-wand
traits:
  Spellcasting:
    use: spellcasting
    level: 9
    class: wizard
    figures: Int, DC 14, +6 to hit
    spells: >-
      Cantrips: fire bolt, light, mage hand, prestidigitation. 1st (4 slots): detect magic, mage
      armor, magic missile, shield. 2nd (3): misty step, suggestion. 3rd (3): counterspell,
      fireball, fly. 4th (3): greater invisibility, ice storm. 5th (1): cone of cold
attacks:
  - {name: Dagger, to_hit: 5, damage: 1d4+2 piercing, reach: 5, range: 20/60}
