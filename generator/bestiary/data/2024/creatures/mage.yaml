name: Mage
size: medium
type: humanoid
tag: wizard
alignment: neutral
ac: 15
hp: 81
hit_dice: 18d8
speed: 30
abilities: {str: 9, dex: 14, con: 11, int: 17, wis: 12, cha: 11}
cr: 6
saves: {int: 6, wis: 4}
skills: {arcana: 6, history: 6, perception: 4}
languages: Common and three more
spellcasting: {ability: int}
emblem: crystal-wand
traits:
  Spellcasting:
    use: spellcasting
    figures: Int, DC 14
    spells: >-
      At will: detect magic, light, mage armor (in its AC), mage hand, prestidigitation. 2/day each:
      fireball (level 4), invisibility. 1/day each: cone of cold, fly
multiattack: {Arcane Burst: 3}
attacks:
  - {name: Arcane Burst, to_hit: 6, damage: 3d8+3 force, reach: 5, range: 120}
bonus_actions:
  Misty Step (3/day): It casts misty step.
reactions:
  Protective Magic (3/day): {use: protective magic}
