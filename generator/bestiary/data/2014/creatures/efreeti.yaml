name: Efreeti
plural: Efreet
size: large
type: elemental
alignment: lawful evil
ac: 17
armor: natural armor
hp: 200
hit_dice: 16d10+112
speed: {walk: 40, fly: 60}
abilities: {str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 16}
cr: 11
saves: {int: 7, wis: 6, cha: 7}
senses: {darkvision: 120}
languages: Ignan
immunities: [fire]
spellcasting: {ability: cha}
emblem: fire-symbol
traits:
  Elemental Demise: {use: elemental demise, puff: fire and smoke}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 15, +7 to hit
    components: no materials
    spells: >-
      At will: detect magic. 3/day: enlarge/reduce, tongues. 1/day each: conjure elemental (fire
      elemental only), gaseous form, invisibility, major image, plane shift, wall of fire
multiattack:
  Scimitar: 2
  text: {use: either, first: Two Scimitar attacks, second: Hurl Flame twice}
attacks:
  - {name: Scimitar, to_hit: 10, damage: 2d6+6 slashing, plus: [2d6 fire], reach: 5}
  - {name: Hurl Flame, to_hit: 7, damage: 5d6 fire, range: 120, spell: true}
