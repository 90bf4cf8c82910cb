name: Deva
size: medium
type: celestial
tag: angel
alignment: lawful good
ac: 17
hp: 229
hit_dice: 27d8+108
speed: {walk: 30, fly: 90, hover: true}
abilities: {str: 18, dex: 18, con: 18, int: 17, wis: 20, cha: 20}
cr: 10
saves: {wis: 9, cha: 9}
skills: {insight: 9, perception: 9}
senses: {darkvision: 120}
languages: all, telepathy {ft 120}
resistances: [radiant]
condition_immunities: [charmed, exhaustion, frightened]
spellcasting: {ability: cha}
emblem: angel-wings
traits:
  Exalted Restoration: {use: exalted restoration}
  Magic Resistance: {use: magic resistance}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 17; no materials
    spells: >-
      At will: detect evil and good, shapechange (a beast or humanoid; no temporary HP, no
      concentration). 1/day each: commune, raise dead
multiattack: {Holy Mace: 2}
attacks:
  - {name: Holy Mace, to_hit: 8, damage: 1d6+4 bludgeoning, reach: 5, plus: [4d8 radiant]}
bonus_actions:
  Divine Aid (2/day): It casts cure wounds, lesser restoration or remove curse.
