name: Unicorn
size: large
type: celestial
alignment: lawful good
ac: 12
hp: 67
hit_dice: 9d10+18
speed: 50
abilities: {str: 18, dex: 14, con: 15, int: 11, wis: 17, cha: 16}
cr: 5
senses: {darkvision: 60}
languages: Celestial, Elvish, Sylvan, telepathy {ft 60}
immunities: [poison]
condition_immunities: [charmed, paralyzed, poisoned]
spellcasting: {ability: cha}
emblem: feathered-wing
traits:
  Charge: {use: toppling charge, feet: 20, attack: Horn, dice: 2d8, dc: 15}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 14
    components: no components
    spells: >-
      At will: detect evil and good, druidcraft, pass without trace. 1/day each: calm emotions,
      dispel evil and good, entangle
  Magic Resistance: {use: magic resistance}
  Magic Weapons: {use: magic weapons}
multiattack: {Hooves: 1, Horn: 1}
attacks:
  - {name: Hooves, to_hit: 7, damage: 2d6+4 bludgeoning, reach: 5}
  - {name: Horn, to_hit: 7, damage: 1d8+4 piercing, reach: 5}
actions:
  Healing Touch (3/day): >-
    Its horn's touch heals another creature by 2d8+2 HP and ends disease and poison.
  Teleport (1/day): >-
    It and up to three willing creatures it sees within {ft 5} jump by magic, with their gear, to a
    place it knows within a mile.
legendary_actions:
  Hooves: One Hooves attack.
  Shimmering Shield (Costs 2 Actions): >-
    It, or a creature it sees within {ft 60}, has +2 AC through the giver's next turn.
  Heal Self (Costs 3 Actions): It regains 2d8+2 HP.
