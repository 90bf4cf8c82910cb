name: Night Hag
size: medium
type: fiend
alignment: neutral evil
ac: 17
hp: 112
hit_dice: 15d8+45
speed: 30
initiative: 5
abilities: {str: 18, dex: 15, con: 16, int: 16, wis: 14, cha: 16}
cr: 5
skills: {deception: 6, insight: 5, perception: 5, stealth: 5}
senses: {darkvision: 120}
languages: Abyssal, Common, Infernal, Primordial
resistances: [cold, fire]
condition_immunities: [charmed]
spellcasting: {ability: int}
emblem: moon-sun
traits:
  Coven Magic: {use: coven magic, dc: 14}
  Magic Resistance: {use: magic resistance}
  Soul Bag: >-
    Nightmare Haunting needs its bag (AC 15, 20 HP, resists all damage). Destroying the bag frees
    the souls inside; a new one takes 7 days.
  Spellcasting:
    use: spellcasting
    figures: Int, DC 14; no materials
    spells: >-
      At will: detect magic, etherealness, magic missile (level 4). 2/day each: phantasmal killer,
      plane shift (on itself)
multiattack: {Claw: 2}
attacks:
  - {name: Claw, to_hit: 7, damage: 2d8+4 slashing, reach: 5}
actions:
  Nightmare Haunting (1/day): >-
    From the Ethereal Plane it casts dream on one it sees, unless magic circle or protection from
    evil and good wards them. The damage cuts max HP too, and a soul so slain is held in its Soul
    Bag, beyond raising.
bonus_actions:
  Shape-Shift: {use: shape-shift}
