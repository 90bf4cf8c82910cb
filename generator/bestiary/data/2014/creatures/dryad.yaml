name: Dryad
size: medium
type: fey
alignment: neutral
ac: 11
hp: 22
hit_dice: 5d8
speed: 30
abilities: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
cr: 1
skills: {perception: 4, stealth: 5}
senses: {darkvision: 60}
languages: Elvish, Sylvan
spellcasting: {ability: cha}
emblem: zigzag-leaf
traits:
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 14
    components: no materials
    spells: >-
      At will: druidcraft. 3/day each: entangle, goodberry. 1/day each: barkskin, pass without
      trace, shillelagh
  Magic Resistance: {use: magic resistance}
  Speak with Beasts and Plants: {use: speak with beasts and plants}
  Tree Stride: {use: tree stride}
attacks:
  - {name: Club, to_hit: 2, damage: 1d4 bludgeoning, reach: 5}
  - name: Shillelagh
    to_hit: 6
    damage: 1d8+4 bludgeoning
    reach: 5
    spell: true
    on_hit: {use: shillelagh}
actions:
  Fey Charm: {use: fey charm, dc: 14}
