name: Guardian Naga
size: large
type: monstrosity
alignment: lawful good
ac: 18
armor: natural armor
hp: 127
hit_dice: 15d10+45
speed: 40
abilities: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
cr: 10
saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
senses: {darkvision: 60}
languages: Celestial, Common
immunities: [poison]
condition_immunities: [charmed, poisoned]
spellcasting: {ability: wis, level: 11}
emblem: snake
traits:
  Rejuvenation: {use: rejuvenation, dice: 1d6}
  Spellcasting:
    use: verbal spellcasting
    level: 11
    class: cleric
    figures: Wis, DC 16, +8 to hit
    spells: >-
      Cantrips: mending, sacred flame, thaumaturgy. 1st (4 slots): command, cure wounds, shield of
      faith. 2nd (3): calm emotions, hold person. 3rd (3): bestow curse, clairvoyance. 4th (3):
      banishment, freedom of movement. 5th (2): flame strike, geas. 6th (1): true seeing
attacks:
  - name: Bite
    to_hit: 8
    damage: 1d8+4 piercing
    reach: 10
    on_hit: {use: poison for half, dice: 10d8, dc: 15}
  - {name: Spit Poison, to_hit: 8, range: 15/30, on_hit: {use: spat poison, dice: 10d8, dc: 15}}
