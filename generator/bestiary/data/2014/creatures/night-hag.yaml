name: Night Hag
size: medium
type: fiend
alignment: neutral evil
ac: 17
armor: natural armor
hp: 112
hit_dice: 15d8+45
speed: 30
abilities: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
cr: 5
skills: {deception: 7, insight: 6, perception: 6, stealth: 6}
senses: {darkvision: 120}
languages: Abyssal, Common, Infernal, Primordial
resistances:
  - cold
  - fire
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
condition_immunities: [charmed]
spellcasting: {ability: cha}
emblem: moon-sun
traits:
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 14, +6 to hit
    components: no materials
    spells: >-
      At will: detect magic, magic missile. 2/day each: plane shift (self only), ray of
      enfeeblement, sleep
  Magic Resistance: {use: magic resistance}
attacks:
  - {name: Claws, to_hit: 7, damage: 2d8+4 slashing, reach: 5}
actions:
  Change Shape: {use: hag change shape}
  Etherealness: {use: heartstone etherealness}
  Nightmare Haunting (1/day): {use: nightmare haunting, dice: 1d10}
