name: Ancient Green Dragon
size: gargantuan
type: dragon
tag: chromatic
alignment: lawful evil
ac: 21
hp: 402
hit_dice: 23d20+161
speed: {walk: 40, fly: 80, swim: 40}
initiative: 15
abilities: {str: 27, dex: 12, con: 25, int: 20, wis: 17, cha: 22}
cr: 22
saves: {dex: 8, wis: 10}
skills: {deception: 13, perception: 17, persuasion: 13, stealth: 8}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [poison]
condition_immunities: [poisoned]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 21; no materials
    spells: "At will: detect magic, mind spike (level 5). 1/day each: geas, modify memory"
multiattack: {Rend: 3, text: {use: rend or mind spike, level: 5}}
attacks:
  - {name: Rend, to_hit: 15, damage: 2d8+8 slashing, reach: 15, plus: [3d6 poison]}
areas:
  - name: Poison Breath
    save: con
    dc: 22
    area: "{ft 90} cone"
    damage: 22d6 poison
    recharge: 5-6
legendary_actions:
  Mind Invasion: {use: mind invasion, level: 5}
  Noxious Miasma: {use: noxious miasma, feet: 30, dc: 21, dice: 5d6}
  Pounce: {use: pounce}
