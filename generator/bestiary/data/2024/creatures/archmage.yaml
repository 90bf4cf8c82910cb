name: Archmage
size: medium
type: humanoid
tag: wizard
alignment: neutral
ac: 17
hp: 170
hit_dice: 31d8+31
speed: 30
initiative: 7
abilities: {str: 10, dex: 14, con: 12, int: 20, wis: 15, cha: 16}
cr: 12
saves: {int: 9, wis: 6}
skills: {arcana: 13, history: 9, perception: 6}
languages: Common and five more
immunities: [psychic]
condition_immunities: [charmed (with mind blank)]
spellcasting: {ability: int}
emblem: burning-book
traits:
  Magic Resistance: {use: magic resistance}
  Spellcasting:
    use: spellcasting
    figures: Int, DC 17
    spells: >-
      At will: detect magic, detect thoughts, disguise self, invisibility, light, mage armor (in its
      AC), mage hand, prestidigitation. 2/day each: fly, lightning bolt (level 7). 1/day each: cone
      of cold (level 9), mind blank (cast before combat), scrying, teleport
multiattack: {Arcane Burst: 4}
attacks:
  - {name: Arcane Burst, to_hit: 9, damage: 4d10+5 force, reach: 5, range: 150}
bonus_actions:
  Misty Step (3/day): It casts misty step.
reactions:
  Protective Magic (3/day): {use: protective magic}
