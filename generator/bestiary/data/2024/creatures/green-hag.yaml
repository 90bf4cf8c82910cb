name: Green Hag
size: medium
type: fey
alignment: neutral evil
ac: 17
hp: 82
hit_dice: 11d8+33
speed: {walk: 30, swim: 30}
abilities: {str: 18, dex: 12, con: 16, int: 13, wis: 14, cha: 14}
cr: 3
skills: {arcana: 5, deception: 4, perception: 4, stealth: 3}
senses: {darkvision: 60}
languages: Common, Elvish, Sylvan
spellcasting: {ability: wis}
emblem: bubbling-potion
traits:
  Amphibious: {use: amphibious}
  Coven Magic: {use: coven magic, dc: 11}
  Mimicry: It imitates animals and voices. DC 14 Insight reveals the trick.
  Spellcasting:
    use: spellcasting
    figures: Wis, DC 12, +4 to hit; no materials
    spells: >-
      At will: dancing lights, disguise self (24-hour duration), invisibility (on itself;
      trackless), minor illusion, ray of sickness (level 3)
multiattack: {Claw: 2}
attacks:
  - {name: Claw, to_hit: 6, damage: 1d8+4 slashing, reach: 5, plus: [1d6 poison]}
