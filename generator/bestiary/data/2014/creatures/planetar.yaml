name: Planetar
size: large
type: celestial
alignment: lawful good
ac: 19
armor: natural armor
hp: 200
hit_dice: 16d10+112
speed: {walk: 40, fly: 120}
abilities: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}
cr: 16
saves: {con: 12, wis: 11, cha: 12}
skills: {perception: 11}
senses: {truesight: 120}
languages: all, telepathy {ft 120}
resistances: [radiant, "bludgeoning, piercing, and slashing from nonmagical attacks"]
condition_immunities: [charmed, exhaustion, frightened]
spellcasting: {ability: cha}
emblem: angel-wings
traits:
  Angelic Weapons: {use: empowered weapons, type: radiant}
  Divine Awareness: {use: divine awareness}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 20
    components: no materials
    spells: >-
      At will: detect evil and good, invisibility (self only). 3/day each: blade barrier, dispel
      evil and good, flame strike, raise dead. 1/day each: commune, control weather, insect plague
  Magic Resistance: {use: magic resistance}
multiattack: {Greatsword: 2}
attacks:
  - {name: Greatsword, to_hit: 12, damage: 4d6+7 slashing, plus: [5d8 radiant], reach: 5}
actions:
  Healing Touch (4/day): {use: healing touch, dice: 6d8+3}
