name: Ancient Black Dragon
size: gargantuan
type: dragon
tag: chromatic
alignment: chaotic evil
ac: 22
hp: 367
hit_dice: 21d20+147
speed: {walk: 40, fly: 80, swim: 40}
initiative: 16
abilities: {str: 27, dex: 14, con: 25, int: 16, wis: 15, cha: 22}
cr: 21
saves: {dex: 9, wis: 9}
skills: {perception: 16, stealth: 9}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [acid]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 21, +13 to hit; no materials
    spells: >-
      At will: acid arrow (level 4), detect magic, fear. 1/day each: create undead, speak with dead,
      vitriolic sphere (level 5)
multiattack: {Rend: 3, text: {use: rend or acid arrow, level: 4}}
attacks:
  - {name: Rend, to_hit: 15, damage: 2d8+8 slashing, reach: 15, plus: [2d8 acid]}
areas:
  - name: Acid Breath
    save: dex
    dc: 22
    area: "{ft 90} by {ft 10} line"
    damage: 15d8 acid
    recharge: 5-6
legendary_actions:
  Cloud of Insects: {use: cloud of insects, dc: 21, dice: 6d10}
  Frightful Presence: It casts fear. Once a round.
  Pounce: {use: pounce}
