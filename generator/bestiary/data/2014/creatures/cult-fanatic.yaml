name: Cult Fanatic
size: medium
type: humanoid
tag: any race
alignment: any non-good alignment
ac: 13
armor: leather armor
hp: 33
hit_dice: 6d8+6
speed: 30
abilities: {str: 11, dex: 14, con: 12, int: 10, wis: 13, cha: 14}
cr: 2
skills: {deception: 4, persuasion: 4, religion: 2}
languages: any one language (usually Common)
spellcasting: {ability: wis, level: 4}
emblem: dripping-knife
traits:
  Dark Devotion: {use: dark devotion}
  Spellcasting:
    use: spellcasting
    level: 4
    class: cleric
    figures: Wis, DC 11, +3 to hit
    spells: >-
      Cantrips: light, sacred flame, thaumaturgy. 1st (4 slots): command, inflict wounds, shield of
      faith. 2nd (3): hold person, spiritual weapon
multiattack: {Dagger: 2}
attacks:
  - {name: Dagger, to_hit: 4, damage: 1d4+2 piercing, reach: 5, range: 20/60}
