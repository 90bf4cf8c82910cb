name: Rakshasa
size: medium
type: fiend
alignment: lawful evil
ac: 16
armor: natural armor
hp: 110
hit_dice: 13d8+52
speed: 40
abilities: {str: 14, dex: 17, con: 18, int: 13, wis: 16, cha: 20}
cr: 13
skills: {deception: 10, insight: 8}
senses: {darkvision: 60}
languages: Common, Infernal
immunities: ["bludgeoning, piercing, and slashing from nonmagical attacks"]
vulnerabilities: [piercing from magic weapons wielded by good creatures]
spellcasting: {ability: cha}
emblem: arcane-mask
traits:
  Limited Magic Immunity: {use: limited magic immunity}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 18, +10 to hit
    components: no materials
    spells: >-
      At will: detect thoughts, disguise self, mage hand, minor illusion. 3/day each: charm person,
      detect magic, invisibility, major image, suggestion. 1/day each: dominate person, fly, plane
      shift, true seeing
multiattack: {Claw: 2}
attacks:
  - {name: Claw, to_hit: 7, damage: 2d6+2 slashing, reach: 5, on_hit: {use: restless curse}}
