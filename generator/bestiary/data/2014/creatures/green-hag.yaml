name: Green Hag
size: medium
type: fey
alignment: neutral evil
ac: 17
armor: natural armor
hp: 82
hit_dice: 11d8+33
speed: 30
abilities: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
cr: 3
skills: {arcana: 3, deception: 4, perception: 4, stealth: 3}
senses: {darkvision: 60}
languages: Common, Draconic, Sylvan
spellcasting: {ability: cha}
emblem: bubbling-potion
traits:
  Amphibious: {use: amphibious}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 12
    components: no materials
    spells: "At will: dancing lights, minor illusion, vicious mockery"
  Mimicry: {use: mimicry, sounds: voices and animal calls, dc: 14}
attacks:
  - {name: Claws, to_hit: 6, damage: 2d8+4 slashing, reach: 5}
actions:
  Illusory Appearance: {use: illusory appearance, guise: another creature, dc: 20}
  Invisible Passage: {use: invisible passage}
