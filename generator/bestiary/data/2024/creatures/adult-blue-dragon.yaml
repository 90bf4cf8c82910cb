name: Adult Blue Dragon
size: huge
type: dragon
tag: chromatic
alignment: lawful evil
ac: 19
hp: 212
hit_dice: 17d12+102
speed: {walk: 40, burrow: 30, fly: 80}
initiative: 10
abilities: {str: 25, dex: 10, con: 23, int: 16, wis: 15, cha: 20}
cr: 16
saves: {dex: 5, wis: 7}
skills: {perception: 12, stealth: 5}
senses: {blindsight: 60, darkvision: 120}
languages: Common, Draconic
immunities: [lightning]
spellcasting: {ability: cha}
emblem: dragon-breath
traits:
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 18; no materials
    spells: "At will: detect magic, invisibility, mage hand, shatter. 1/day each: scrying, sending"
multiattack: {Rend: 3, text: Three Rend attacks. Shatter may replace one.}
attacks:
  - {name: Rend, to_hit: 12, damage: 2d8+7 slashing, reach: 10, plus: [1d10 lightning]}
areas:
  - name: Lightning Breath
    save: dex
    dc: 19
    area: "{ft 90} by {ft 5} line"
    damage: 11d10 lightning
    recharge: 5-6
legendary_actions:
  Cloaked Flight: {use: cloaked flight}
  Sonic Boom: It casts shatter. Once a round.
  Tail Swipe: One Rend attack.
