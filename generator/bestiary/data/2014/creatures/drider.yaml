name: Drider
size: large
type: monstrosity
alignment: chaotic evil
ac: 19
armor: natural armor
hp: 123
hit_dice: 13d10+52
speed: {walk: 30, climb: 30}
abilities: {str: 16, dex: 16, con: 18, int: 13, wis: 14, cha: 12}
cr: 6
skills: {perception: 5, stealth: 9}
senses: {darkvision: 120}
languages: Elvish, Undercommon
spellcasting: {ability: wis}
emblem: spider-face
traits:
  Fey Ancestry: {use: fey ancestry}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Wis, DC 13
    components: no materials
    spells: "At will: dancing lights. 1/day each: darkness, faerie fire"
  Spider Climb: {use: spider climb}
  Sunlight Sensitivity: {use: sunlight sensitivity}
  Web Walker: {use: web walker}
multiattack:
  Longbow: 2
  Bite: 1
  text: {use: swap, routine: Three Longsword or three Longbow attacks, swap: A Bite, replaced: one}
attacks:
  - {name: Bite, to_hit: 6, damage: 1d4 piercing, plus: [2d8 poison], reach: 5}
  - {name: Longsword, to_hit: 6, damage: 1d8+3 slashing, reach: 5}
  - {name: Longbow, to_hit: 6, damage: 1d8+3 piercing, plus: [1d8 poison], range: 150/600}
