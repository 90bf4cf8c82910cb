name: Gynosphinx
size: large
type: monstrosity
alignment: lawful neutral
ac: 17
armor: natural armor
hp: 136
hit_dice: 16d10+48
speed: {walk: 40, fly: 60}
abilities: {str: 18, dex: 15, con: 16, int: 18, wis: 18, cha: 18}
cr: 11
skills: {arcana: 12, history: 12, perception: 8, religion: 8}
senses: {truesight: 120}
languages: Common, Sphinx
resistances: ["bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [psychic]
condition_immunities: [charmed, frightened]
spellcasting: {ability: int, level: 9}
emblem: lion
traits:
  Inscrutable: >-
    Nothing reads its thoughts or feelings, and it may refuse any divination. Insight against it has
    disadvantage.
  Magic Weapons: {use: magic weapons}
  Spellcasting:
    use: spellcasting
    level: 9
    class: wizard
    figures: Int, DC 16, +8 to hit; no materials
    spells: >-
      Cantrips: mage hand, minor illusion, prestidigitation. 1st (4 slots): detect magic, identify,
      shield. 2nd (3): darkness, locate object, suggestion. 3rd (3): dispel magic, remove curse,
      tongues. 4th (3): banishment, greater invisibility. 5th (1): legend lore
multiattack: {Claw: 2}
attacks:
  - {name: Claw, to_hit: 8, damage: 2d8+4 slashing, reach: 5}
legendary_actions:
  Claw Attack: One Claw attack.
  Teleport (Costs 2 Actions): {use: teleport, feet: 120}
  Cast a Spell (Costs 3 Actions): It casts one of its spells, spending a slot.
