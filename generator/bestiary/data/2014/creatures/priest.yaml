name: Priest
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 13
armor: chain shirt
hp: 27
hit_dice: 5d8+5
speed: 25
abilities: {str: 10, dex: 10, con: 12, int: 13, wis: 16, cha: 13}
cr: 2
skills: {medicine: 7, persuasion: 3, religion: 4}
languages: any two languages
spellcasting: {ability: wis, level: 5}
emblem: ankh
traits:
  Divine Eminence: {use: divine eminence, dice: 3d6, dice2: 1d6}
  Spellcasting:
    use: spellcasting
    level: 5
    class: cleric
    figures: Wis, DC 13, +5 to hit
    spells: >-
      Cantrips: light, sacred flame, thaumaturgy. 1st (4 slots): cure wounds, guiding bolt,
      sanctuary. 2nd (3): lesser restoration, spiritual weapon. 3rd (2): dispel magic, spirit
      guardians
attacks:
  - {name: Mace, to_hit: 2, damage: 1d6 bludgeoning, reach: 5}
