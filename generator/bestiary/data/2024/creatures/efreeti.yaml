name: Efreeti
plural: Efreet
size: large
type: elemental
tag: genie
alignment: neutral
ac: 17
hp: 212
hit_dice: 17d10+119
speed: {walk: 40, fly: 60, hover: true}
abilities: {str: 22, dex: 12, con: 24, int: 16, wis: 15, cha: 19}
cr: 11
saves: {wis: 6, cha: 8}
senses: {darkvision: 120}
languages: Primordial (Ignan)
immunities: [fire]
spellcasting: {ability: cha}
emblem: fire-symbol
traits:
  Elemental Restoration: Slain away from the Plane of Fire, it is reborn there in 1d4 days.
  Magic Resistance: {use: magic resistance}
  Wishes: {use: wishes}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 16; no materials
    spells: >-
      At will: detect magic, elementalism. 1/day each: gaseous form, invisibility, major image,
      plane shift, tongues, wall of fire (level 7)
multiattack:
  Heated Blade: 3
  text: {use: any mix, count: Three, first: Heated Blade, second: Hurl Flame}
attacks:
  - {name: Heated Blade, to_hit: 10, damage: 2d6+6 slashing, reach: 5, plus: [2d12 fire]}
  - {name: Hurl Flame, to_hit: 8, damage: 7d6 fire, range: 120, ability: cha}
