name: Frost Giant
size: huge
type: giant
alignment: neutral evil
ac: 15
hp: 149
hit_dice: 13d12+65
speed: 40
initiative: 2
abilities: {str: 23, dex: 9, con: 21, int: 9, wis: 10, cha: 12}
cr: 8
saves: {con: 8, wis: 3, cha: 4}
skills: {athletics: 9, perception: 3}
languages: Giant
immunities: [cold]
emblem: frost-emblem
multiattack: {Frost Axe: 2, text: {use: any mix, count: Two, first: Frost Axe, second: Great Bow}}
attacks:
  - {name: Frost Axe, to_hit: 9, damage: 2d12+6 slashing, reach: 10, plus: [2d8 cold]}
  - name: Great Bow
    to_hit: 9
    damage: 2d10+6 piercing
    range: 150/600
    plus: [2d6 cold]
    ability: str
    on_hit: The target is {ft 10} slower through its next turn.
bonus_actions:
  War Cry (Recharge 5-6): >-
    It, or one who sees or hears it, gains 2d10+5 temporary HP, and advantage on attacks until the
    crier's next turn.
