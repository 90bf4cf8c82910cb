name: Dryad
size: medium
type: fey
alignment: neutral
ac: 16
hp: 22
hit_dice: 5d8
speed: 30
abilities: {str: 10, dex: 12, con: 11, int: 14, wis: 15, cha: 18}
cr: 1
skills: {perception: 4, stealth: 5}
senses: {darkvision: 60}
languages: Elvish, Sylvan
spellcasting: {ability: cha}
emblem: zigzag-leaf
traits:
  Magic Resistance: {use: magic resistance}
  Speak with Beasts and Plants: Beasts and plants understand it, and it them.
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 14; no materials
    spells: >-
      At will: animal friendship, charm monster (for 24 hours, one at a time), druidcraft. 1/day
      each: entangle, pass without trace
multiattack: {Vine Lash: 1, text: "Vine Lash or Thorn Burst, and it may cast charm monster."}
attacks:
  - {name: Vine Lash, to_hit: 6, damage: 1d8+4 slashing, reach: 10, ability: cha}
  - {name: Thorn Burst, to_hit: 6, damage: 1d6+4 piercing, range: 60, ability: cha}
bonus_actions:
  Tree Stride: >-
    From within {ft 5} of one tree, it jumps by magic to beside another up to {ft 60} away. Each
    must be at least Large.
