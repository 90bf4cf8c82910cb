name: Archmage
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 12
hp: 99
hit_dice: 18d8+18
speed: 30
abilities: {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16}
cr: 12
saves: {int: 9, wis: 6}
skills: {arcana: 13, history: 13}
languages: any six languages
resistances:
  - damage from spells
  - bludgeoning, piercing, and slashing from nonmagical attacks (from stoneskin)
spellcasting: {ability: int, level: 18}
emblem: burning-book
traits:
  Magic Resistance: {use: magic resistance}
  Spellcasting:
    use: archmage spellcasting
    level: 18
    class: wizard
    figures: Int, DC 17, +9 to hit
    spells: >-
      Cantrips: fire bolt, light, mage hand, prestidigitation, shocking grasp. 1st (4 slots): detect
      magic, identify, mage armor*, magic missile. 2nd (3): detect thoughts, mirror image, misty
      step. 3rd (3): counterspell, fly, lightning bolt. 4th (3): banishment, fire shield,
      stoneskin*. 5th (3): cone of cold, scrying, wall of force. 6th (1): globe of invulnerability.
      7th (1): teleport. 8th (1): mind blank*. 9th (1): time stop
attacks:
  - {name: Dagger, to_hit: 6, damage: 1d4+2 piercing, reach: 5, range: 20/60}
