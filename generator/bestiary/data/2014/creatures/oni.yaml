name: Oni
plural: Oni
size: large
type: giant
alignment: lawful evil
ac: 16
armor: chain mail
hp: 110
hit_dice: 13d10+39
speed: {walk: 30, fly: 30}
abilities: {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15}
cr: 7
saves: {dex: 3, con: 6, wis: 4, cha: 5}
skills: {arcana: 5, deception: 8, perception: 4}
senses: {darkvision: 60}
languages: Common, Giant
spellcasting: {ability: cha}
emblem: monster-skull
traits:
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 13
    components: no materials
    spells: >-
      At will: darkness, invisibility. 1/day each: charm person, cone of cold, gaseous form, sleep
  Magic Weapons: {use: magic weapons}
  Regeneration: {use: regeneration}
multiattack: {Glaive: 2, text: {use: either, first: Two Glaive attacks, second: two Claw attacks}}
attacks:
  - {name: Claw, to_hit: 7, damage: 1d8+4 slashing, reach: 5}
  - {name: Glaive, to_hit: 7, damage: 2d10+4 slashing, reach: 10, on_hit: {use: oni glaive}}
actions:
  Change Shape: {use: oni change shape}
