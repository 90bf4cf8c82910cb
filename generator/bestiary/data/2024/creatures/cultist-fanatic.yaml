name: Cultist Fanatic
size: medium
type: humanoid
alignment: neutral
ac: 13
armor: leather armor
hp: 44
hit_dice: 8d8+8
speed: 30
abilities: {str: 11, dex: 14, con: 12, int: 10, wis: 14, cha: 13}
cr: 2
saves: {wis: 4}
skills: {deception: 3, persuasion: 3, religion: 2}
languages: Common
spellcasting: {ability: wis}
emblem: dripping-knife
traits:
  Spellcasting:
    use: spellcasting
    figures: Wis, DC 12, +4 to hit
    spells: "At will: light, thaumaturgy. 2/day: command. 1/day: hold person"
attacks:
  - {name: Pact Blade, to_hit: 4, damage: 1d8+2 slashing, reach: 5, plus: [2d6 necrotic]}
bonus_actions:
  Spiritual Weapon (2/day): It casts spiritual weapon.
