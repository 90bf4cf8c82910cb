name: Ancient Blue Dragon
size: gargantuan
type: dragon
tag: chromatic
alignment: lawful evil
ac: 22
hp: 481
hit_dice: 26d20+208
speed: {walk: 40, burrow: 40, fly: 80}
initiative: 14
abilities: {str: 29, dex: 10, con: 27, int: 18, wis: 17, cha: 25}
cr: 23
saves: {dex: 7, wis: 10}
skills: {perception: 17, stealth: 7}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [lightning]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 22; no materials
    spells: >-
      At will: detect magic, invisibility, mage hand, shatter (level 3). 1/day each: scrying,
      sending
multiattack: {Rend: 3, text: Three Rend attacks. Shatter (level 3) may replace one.}
attacks:
  - {name: Rend, to_hit: 16, damage: 2d8+9 slashing, reach: 15, plus: [2d10 lightning]}
areas:
  - name: Lightning Breath
    save: dex
    dc: 23
    area: "{ft 120} by {ft 10} line"
    damage: 16d10 lightning
    recharge: 5-6
legendary_actions:
  Cloaked Flight: {use: cloaked flight}
  Sonic Boom: It casts shatter (level 3). Once a round.
  Tail Swipe: One Rend attack.
