name: Centaur Trooper
size: large
type: fey
alignment: neutral good
ac: 16
armor: breastplate
hp: 45
hit_dice: 6d10+12
speed: 50
abilities: {str: 18, dex: 14, con: 14, int: 9, wis: 13, cha: 11}
cr: 2
skills: {athletics: 6, perception: 3}
languages: Elvish, Sylvan
emblem: sagittarius
multiattack: {Pike: 2, text: {use: any mix, count: Two, first: Pike, second: Longbow}}
attacks:
  - {name: Pike, to_hit: 6, damage: 1d10+4 piercing, reach: 10}
  - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}
bonus_actions:
  Trampling Charge (Recharge 5-6): >-
    It moves up to its speed, through Medium or smaller creatures, provoking no opportunity attack.
    Each of them makes a {dc 14} Str save or takes {damage 1d6+4 area} bludgeoning damage and falls
    prone.
