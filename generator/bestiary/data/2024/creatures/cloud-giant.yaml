name: Cloud Giant
size: huge
type: giant
alignment: neutral
ac: 14
hp: 200
hit_dice: 16d12+96
speed: {walk: 40, fly: 20, hover: true}
initiative: 4
abilities: {str: 27, dex: 10, con: 22, int: 12, wis: 16, cha: 16}
cr: 9
saves: {con: 10, wis: 7}
skills: {insight: 7, perception: 11}
languages: Common, Giant
spellcasting: {ability: cha}
emblem: fluffy-swirl
traits:
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 15; no materials
    spells: >-
      At will: detect magic, fog cloud, light. 1/day each: control weather, gaseous form,
      telekinesis
multiattack:
  Thunderous Mace: 2
  text: "Two attacks: Thunderous Mace or Thundercloud, in any mix. Fog cloud may replace one."
attacks:
  - {name: Thunderous Mace, to_hit: 12, damage: 3d8+8 bludgeoning, reach: 10, plus: [2d6 thunder]}
  - name: Thundercloud
    to_hit: 12
    damage: 3d6+8 thunder
    range: 240
    on_hit: The target is incapacitated through its next turn.
bonus_actions:
  Misty Step: It casts misty step.
