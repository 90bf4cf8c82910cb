name: Ancient Gold Dragon
size: gargantuan
type: dragon
tag: metallic
alignment: lawful good
ac: 22
hp: 546
hit_dice: 28d20+252
speed: {walk: 40, fly: 80, swim: 40}
initiative: 16
abilities: {str: 30, dex: 14, con: 29, int: 18, wis: 17, cha: 28}
cr: 24
saves: {dex: 9, wis: 10}
skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [fire]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 24, +16 to hit; no materials
    spells: >-
      At will: detect magic, guiding bolt (level 4), shapechange (a beast or humanoid; no temporary
      HP, no concentration). 1/day each: flame strike (level 6), word of recall, zone of truth
multiattack: {Rend: 3, text: {use: "rend, weakening or bolt", level: 4}}
attacks:
  - {name: Rend, to_hit: 17, damage: 2d8+10 slashing, reach: 15, plus: [2d8 fire]}
areas:
  - {name: Fire Breath, save: dex, dc: 24, area: "{ft 90} cone", damage: 13d10 fire, recharge: 5-6}
actions:
  Weakening Breath: {use: weakening breath, feet: 90, dc: 24, dice: 1d10}
legendary_actions:
  Banish: {use: banish, dc: 24, dice: 7d6}
  Guiding Light: {use: guiding light, level: 4}
  Pounce: {use: pounce}
