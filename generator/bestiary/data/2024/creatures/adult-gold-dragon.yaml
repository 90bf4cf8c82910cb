name: Adult Gold Dragon
size: huge
type: dragon
tag: metallic
alignment: lawful good
ac: 19
hp: 243
hit_dice: 18d12+126
speed: {walk: 40, fly: 80, swim: 40}
initiative: 14
abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 24}
cr: 17
saves: {dex: 8, wis: 8}
skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 21, +13 to hit; no materials
    spells: >-
      At will: detect magic, guiding bolt (level 2), shapechange (a beast or humanoid; no temporary
      HP, no concentration). 1/day each: flame strike, zone of truth
multiattack: {Rend: 3, text: {use: "rend, weakening or bolt", level: 2}}
attacks:
  - {name: Rend, to_hit: 14, damage: 2d8+8 slashing, reach: 10, plus: [1d8 fire]}
areas:
  - {name: Fire Breath, save: dex, dc: 21, area: "{ft 60} cone", damage: 12d10 fire, recharge: 5-6}
actions:
  Weakening Breath: {use: weakening breath, feet: 60, dc: 21, dice: 1d6}
legendary_actions:
  Banish: {use: banish, dc: 21, dice: 3d6}
  Guiding Light: {use: guiding light, level: 2}
  Pounce: {use: pounce}
