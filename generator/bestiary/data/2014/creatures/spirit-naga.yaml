name: Spirit Naga
size: large
type: monstrosity
alignment: chaotic evil
ac: 15
armor: natural armor
hp: 75
hit_dice: 10d10+20
speed: 40
abilities: {str: 18, dex: 17, con: 14, int: 16, wis: 15, cha: 16}
cr: 8
saves: {dex: 6, con: 5, wis: 5, cha: 6}
senses: {darkvision: 60}
languages: Abyssal, Common
immunities: [poison]
condition_immunities: [charmed, poisoned]
spellcasting: {ability: int, level: 10}
emblem: venomous-snake
traits:
  Rejuvenation: {use: rejuvenation, dice: 1d6}
  Spellcasting:
    use: verbal spellcasting
    level: 10
    class: wizard
    figures: Int, DC 14, +6 to hit
    spells: >-
      Cantrips: mage hand, minor illusion, ray of frost. 1st (4 slots): charm person, detect magic,
      sleep. 2nd (3): detect thoughts, hold person. 3rd (3): lightning bolt, water breathing. 4th
      (3): blight, dimension door. 5th (2): dominate person
attacks:
  - name: Bite
    to_hit: 7
    damage: 1d6+4 piercing
    reach: 10
    on_hit: {use: poison for half, dice: 7d8, dc: 13}
