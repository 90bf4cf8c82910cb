name: Unicorn
size: large
type: celestial
alignment: lawful good
ac: 12
hp: 97
hit_dice: 13d10+26
speed: 50
initiative: 8
abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
cr: 5
senses: {darkvision: 60}
languages: Celestial, Elvish, Sylvan, telepathy {ft 120}
immunities: [poison]
condition_immunities: [charmed, paralyzed, poisoned]
spellcasting: {ability: cha}
emblem: feathered-wing
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
  Magic Resistance: {use: magic resistance}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 14; no components
    spells: >-
      At will: detect evil and good, druidcraft. 1/day each: calm emotions, dispel evil and good,
      entangle, pass without trace, word of recall
multiattack: {Hooves: 1, Radiant Horn: 1}
attacks:
  - {name: Hooves, to_hit: 7, damage: 2d6+4 bludgeoning, reach: 5}
  - {name: Radiant Horn, to_hit: 7, damage: 1d10+4 radiant, reach: 5}
bonus_actions:
  Unicorn's Blessing (3/day): Its horn's touch casts cure wounds or lesser restoration on another.
legendary_actions:
  Charging Horn: >-
    It moves up to half its speed, provoking no opportunity attack, and makes one Radiant Horn
    attack.
  Shimmering Shield: >-
    It, or a creature it sees within {ft 60}, gains 3d6 temporary HP, and +2 AC through the giver's
    next turn. Once a round.
