name: Drow
size: medium
type: humanoid
tag: elf
alignment: neutral evil
ac: 15
armor: chain shirt
hp: 13
hit_dice: 3d8
speed: 30
abilities: {str: 10, dex: 14, con: 10, int: 11, wis: 11, cha: 12}
cr: 1/4
skills: {perception: 2, stealth: 4}
senses: {darkvision: 120}
languages: Elvish, Undercommon
spellcasting: {ability: cha}
emblem: crossbow
traits:
  Fey Ancestry: {use: fey ancestry}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 11
    components: no materials
    spells: "At will: dancing lights. 1/day each: darkness, faerie fire"
  Sunlight Sensitivity: {use: sunlight sensitivity}
attacks:
  - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing, reach: 5}
  - name: Hand Crossbow
    to_hit: 4
    damage: 1d6+2 piercing
    range: 30/120
    on_hit: {use: knockout poison, dc: 13, time: 1 hour, badly: a failure by 5 or more}
