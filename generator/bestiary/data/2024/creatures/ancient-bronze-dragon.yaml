name: Ancient Bronze Dragon
size: gargantuan
type: dragon
tag: metallic
alignment: lawful good
ac: 22
hp: 444
hit_dice: 24d20+192
speed: {walk: 40, fly: 80, swim: 40}
initiative: 14
abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 25}
cr: 22
saves: {dex: 7, wis: 10}
skills: {insight: 10, perception: 17, stealth: 7}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [lightning]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 22, +14 to hit; no materials
    spells: >-
      At will: detect magic, guiding bolt (level 2), shapechange (a beast or humanoid; no temporary
      HP, no concentration), speak with animals, thaumaturgy. 1/day each: detect thoughts, control
      water, scrying, water breathing
multiattack: {Rend: 3, text: {use: "rend, repulsion or bolt"}}
attacks:
  - {name: Rend, to_hit: 16, damage: 2d8+9 slashing, reach: 15, plus: [2d8 lightning]}
areas:
  - name: Lightning Breath
    save: dex
    dc: 23
    area: "{ft 120} by {ft 10} line"
    damage: 15d10 lightning
    recharge: 5-6
actions:
  Repulsion Breath: {use: repulsion breath, dc: 23, feet: 60}
legendary_actions:
  Guiding Light: {use: guiding light, level: 2}
  Pounce: {use: pounce}
  Thunderclap: {use: thunderclap, feet: 120, dc: 22, dice: 3d8}
