name: Planetar
size: large
type: celestial
tag: angel
alignment: lawful good
ac: 19
hp: 262
hit_dice: 21d10+147
speed: {walk: 40, fly: 120, hover: true}
initiative: 10
abilities: {str: 24, dex: 20, con: 24, int: 19, wis: 22, cha: 25}
cr: 16
saves: {str: 12, con: 12, wis: 11, cha: 12}
skills: {perception: 11}
senses: {truesight: 120}
languages: all, telepathy {ft 120}
resistances: [radiant]
condition_immunities: [charmed, exhaustion, frightened]
spellcasting: {ability: cha}
emblem: angel-wings
traits:
  Divine Awareness: {use: divine awareness}
  Exalted Restoration: {use: exalted restoration}
  Magic Resistance: {use: magic resistance}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 20; no materials
    spells: >-
      At will: detect evil and good. 1/day each: commune, control weather, dispel evil and good,
      raise dead
multiattack: {Radiant Sword: 3, text: "Three Radiant Sword attacks, or Holy Burst twice."}
attacks:
  - {name: Radiant Sword, to_hit: 12, damage: 2d6+7 slashing, reach: 10, plus: [4d8 radiant]}
areas:
  - name: Holy Burst
    save: dex
    dc: 20
    area: "{ft 20} radius"
    damage: 7d6 radiant
    text: Enemies only, around a point it sees within {ft 120}.
bonus_actions:
  Divine Aid (2/day): It casts cure wounds, invisibility, lesser restoration or remove curse.
