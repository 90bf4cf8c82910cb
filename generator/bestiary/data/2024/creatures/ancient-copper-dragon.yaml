name: Ancient Copper Dragon
size: gargantuan
type: dragon
tag: metallic
alignment: chaotic good
ac: 21
hp: 367
hit_dice: 21d20+147
speed: {walk: 40, climb: 40, fly: 80}
initiative: 15
abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}
cr: 21
saves: {dex: 8, wis: 10}
skills: {deception: 13, perception: 17, stealth: 8}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 21; no materials
    spells: >-
      At will: detect magic, mind spike (level 5), minor illusion, shapechange (a beast or humanoid;
      no temporary HP, no concentration). 1/day each: greater restoration, major image, project
      image
multiattack: {Rend: 3, text: {use: "rend, slowing or spike", level: 5}}
attacks:
  - {name: Rend, to_hit: 15, damage: 2d10+8 slashing, reach: 15, plus: [2d8 acid]}
areas:
  - name: Acid Breath
    save: dex
    dc: 22
    area: "{ft 90} by {ft 10} line"
    damage: 14d8 acid
    recharge: 5-6
actions:
  Slowing Breath: {use: slowing breath, feet: 90, dc: 22}
legendary_actions:
  Giggling Magic: {use: giggling magic, feet: 120, dc: 21, dice: 9d6, dice2: 1d8}
  Mind Jolt: {use: mind jolt, level: 5}
  Pounce: {use: pounce}
