name: Cloud Giant
size: huge
type: giant
alignment: neutral good (50%) or neutral evil (50%)
ac: 14
armor: natural armor
hp: 200
hit_dice: 16d12+96
speed: 40
abilities: {str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16}
cr: 9
saves: {con: 10, wis: 7, cha: 7}
skills: {insight: 7, perception: 7}
languages: Common, Giant
spellcasting: {ability: cha}
emblem: fluffy-swirl
traits:
  Keen Smell: {use: keen smell}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha
    components: no materials
    spells: >-
      At will: detect magic, fog cloud, light. 3/day each: feather fall, fly, misty step,
      telekinesis. 1/day each: control weather, gaseous form
multiattack: {Morningstar: 2}
attacks:
  - {name: Morningstar, to_hit: 12, damage: 3d8+8 piercing, reach: 10}
  - {name: Rock, to_hit: 12, damage: 4d10+8 bludgeoning, range: 60/240}
