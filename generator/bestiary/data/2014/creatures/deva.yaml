name: Deva
size: medium
type: celestial
alignment: lawful good
ac: 17
armor: natural armor
hp: 136
hit_dice: 16d8+64
speed: {walk: 30, fly: 90}
abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
cr: 10
saves: {wis: 9, cha: 9}
skills: {insight: 9, perception: 9}
senses: {darkvision: 120}
languages: all, telepathy {ft 120}
resistances: [radiant, "bludgeoning, piercing, and slashing from nonmagical attacks"]
condition_immunities: [charmed, exhaustion, frightened]
spellcasting: {ability: cha}
emblem: angel-wings
traits:
  Angelic Weapons: {use: empowered weapons, type: radiant}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 17
    components: verbal components only
    spells: "At will: detect evil and good. 1/day each: commune, raise dead"
  Magic Resistance: {use: magic resistance}
multiattack: {Mace: 2}
attacks:
  - {name: Mace, to_hit: 8, damage: 1d6+4 bludgeoning, plus: [4d8 radiant], reach: 5}
actions:
  Healing Touch (3/day): {use: healing touch, dice: 4d8+2}
  Change Shape: {use: change shape, also: senses, keeps: "It keeps the rest, and its speech."}
