name: Druid
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 11
hp: 27
hit_dice: 5d8+5
speed: 30
abilities: {str: 10, dex: 12, con: 13, int: 12, wis: 15, cha: 11}
cr: 2
skills: {medicine: 4, nature: 3, perception: 4}
languages: Druidic plus any two languages
spellcasting: {ability: wis, level: 4}
emblem: acorn
traits:
  Spellcasting:
    use: spellcasting
    level: 4
    class: druid
    figures: Wis, DC 12, +4 to hit
    spells: >-
      Cantrips: druidcraft, produce flame, shillelagh. 1st (4 slots): entangle, longstrider, speak
      with animals, thunderwave. 2nd (3): animal messenger, barkskin
attacks:
  - {name: Quarterstaff, to_hit: 2, damage: 1d6 bludgeoning, reach: 5}
  - name: Shillelagh
    to_hit: 4
    damage: 1d8+2 bludgeoning
    reach: 5
    spell: true
    on_hit: {use: shillelagh}
