name: Guardian Naga
size: large
type: celestial
alignment: lawful good
ac: 18
hp: 136
hit_dice: 16d10+48
speed: {walk: 40, climb: 40, swim: 40}
abilities: {str: 19, dex: 18, con: 16, int: 16, wis: 19, cha: 18}
cr: 10
saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
skills: {arcana: 11, history: 11, religion: 11}
senses: {darkvision: 60}
languages: Celestial, Common
immunities: [poison]
condition_immunities: [charmed, paralyzed, poisoned, restrained]
spellcasting: {ability: wis}
emblem: snake
traits:
  Celestial Restoration: >-
    It revives 1d6 days after death and regains all HP, unless dispel evil and good touches its
    remains.
  Spellcasting:
    use: spellcasting
    figures: Wis, DC 16; verbal components only
    spells: >-
      At will: thaumaturgy. 1/day each: clairvoyance, cure wounds (level 6), flame strike (level 6),
      geas, true seeing
multiattack: {Bite: 2, text: Two Bites. Poisonous Spittle may replace either or both.}
attacks:
  - {name: Bite, to_hit: 8, damage: 2d12+4 piercing, reach: 10, plus: [4d10 poison]}
areas:
  - name: Poisonous Spittle
    save: con
    dc: 16
    area: one creature within {ft 60}
    damage: 7d8 poison
    text: "Failure: also blinded until the attacker's next turn."
