name: Assassin
size: medium
type: humanoid
tag: any race
alignment: any non-good alignment
ac: 15
armor: studded leather
hp: 78
hit_dice: 12d8+24
speed: 30
abilities: {str: 11, dex: 16, con: 14, int: 13, wis: 11, cha: 10}
cr: 8
saves: {dex: 6, int: 4}
skills: {acrobatics: 6, deception: 3, perception: 3, stealth: 9}
languages: Thieves' cant plus any two languages
resistances: [poison]
emblem: cloak-and-dagger
traits:
  Assassinate: {use: assassinate}
  Evasion: {use: evasion}
  Sneak Attack: {use: sneak attack, dice: 4d6}
multiattack: {Shortsword: 2}
attacks:
  - name: Shortsword
    to_hit: 6
    damage: 1d6+3 piercing
    reach: 5
    on_hit: {use: poison for half, dice: 7d6, dc: 15}
  - name: Light Crossbow
    to_hit: 6
    damage: 1d8+3 piercing
    range: 80/320
    on_hit: {use: poison for half, dice: 7d6, dc: 15}
