name: Assassin
size: medium
type: humanoid
alignment: neutral
ac: 16
armor: studded leather armor
hp: 97
hit_dice: 15d8+30
speed: 30
initiative: 10
abilities: {str: 11, dex: 18, con: 14, int: 16, wis: 11, cha: 10}
cr: 8
saves: {dex: 7, int: 6}
skills: {acrobatics: 7, perception: 6, stealth: 10}
languages: Common, Thieves' Cant
resistances: [poison]
emblem: cloak-and-dagger
traits:
  Evasion: >-
    Unless incapacitated: on Dex saves for half damage, it takes none on a success and half on a
    failure.
multiattack:
  Shortsword: 3
  text: {use: any mix, count: Three, first: Shortsword, second: Light Crossbow}
attacks:
  - name: Shortsword
    to_hit: 7
    damage: 1d6+4 piercing
    reach: 5
    plus: [5d6 poison]
    on_hit: {use: poisoned briefly}
  - {name: Light Crossbow, to_hit: 7, damage: 1d8+4 piercing, range: 80/320, plus: [6d6 poison]}
bonus_actions:
  Cunning Action: {use: cunning action}
