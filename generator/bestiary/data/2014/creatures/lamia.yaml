name: Lamia
size: large
type: monstrosity
alignment: chaotic evil
ac: 13
armor: natural armor
hp: 97
hit_dice: 13d10+26
speed: 30
abilities: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
cr: 4
skills: {deception: 7, insight: 4, stealth: 3}
senses: {darkvision: 60}
languages: Abyssal, Common
spellcasting: {ability: cha}
emblem: lion
traits:
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 13
    components: no materials
    spells: >-
      At will: disguise self (any humanoid form), major image. 3/day each: charm person, mirror
      image, scrying, suggestion. 1/day: geas
multiattack:
  Claws: 1
  Dagger: 1
  text: {use: swap, routine: Claws and Dagger, swap: Intoxicating Touch, replaced: the Dagger}
attacks:
  - {name: Claws, to_hit: 5, damage: 2d10+3 slashing, reach: 5}
  - {name: Dagger, to_hit: 5, damage: 1d4+3 piercing, reach: 5}
  - {name: Intoxicating Touch, to_hit: 5, reach: 5, spell: true, on_hit: {use: intoxicating touch}}
