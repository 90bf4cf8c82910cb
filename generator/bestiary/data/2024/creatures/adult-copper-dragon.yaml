name: Adult Copper Dragon
size: huge
type: dragon
tag: metallic
alignment: chaotic good
ac: 18
hp: 184
hit_dice: 16d12+80
speed: {walk: 40, climb: 40, fly: 80}
initiative: 11
abilities: {str: 23, dex: 12, con: 21, int: 18, wis: 15, cha: 18}
cr: 14
saves: {dex: 6, wis: 7}
skills: {deception: 9, perception: 12, stealth: 6}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 17; no materials
    spells: >-
      At will: detect magic, mind spike (level 4), minor illusion, shapechange (a beast or humanoid;
      no temporary HP, no concentration). 1/day each: greater restoration, major image
multiattack: {Rend: 3, text: {use: "rend, slowing or spike", level: 4}}
attacks:
  - {name: Rend, to_hit: 11, damage: 2d10+6 slashing, reach: 10, plus: [1d8 acid]}
areas:
  - name: Acid Breath
    save: dex
    dc: 18
    area: "{ft 60} by {ft 5} line"
    damage: 12d8 acid
    recharge: 5-6
actions:
  Slowing Breath: {use: slowing breath, feet: 60, dc: 18}
legendary_actions:
  Giggling Magic: {use: giggling magic, feet: 90, dc: 17, dice: 7d6, dice2: 1d6}
  Mind Jolt: {use: mind jolt, level: 4}
  Pounce: {use: pounce}
