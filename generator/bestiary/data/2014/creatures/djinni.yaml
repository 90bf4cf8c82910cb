name: Djinni
plural: Djinn
size: large
type: elemental
alignment: chaotic good
ac: 17
armor: natural armor
hp: 161
hit_dice: 14d10+84
speed: {walk: 30, fly: 90}
abilities: {str: 21, dex: 15, con: 22, int: 15, wis: 16, cha: 20}
cr: 11
saves: {dex: 6, wis: 7, cha: 9}
senses: {darkvision: 120}
languages: Auran
immunities: [lightning, thunder]
spellcasting: {ability: cha}
emblem: fluffy-swirl
traits:
  Elemental Demise: {use: elemental demise, puff: a warm breeze}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 17, +9 to hit
    components: no materials
    spells: >-
      At will: detect evil and good, detect magic, thunderwave. 3/day each: create food and water
      (can create wine instead of water), tongues, wind walk. 1/day each: conjure elemental (air
      elemental only), creation, gaseous form, invisibility, major image, plane shift
multiattack: {Scimitar: 3}
attacks:
  - {name: Scimitar, to_hit: 9, damage: 2d6+5 slashing, reach: 5, plus: [1d6 lightning or thunder]}
actions:
  Create Whirlwind: {use: create whirlwind, dc: 18}
