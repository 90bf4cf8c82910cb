name: Gladiator
size: medium
type: humanoid
alignment: neutral
ac: 16
armor: studded leather armor, shield
hp: 112
hit_dice: 15d8+45
speed: 30
initiative: 5
abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15}
cr: 5
saves: {str: 7, dex: 5, con: 6, wis: 4}
skills: {athletics: 10, performance: 5}
languages: Common
emblem: trident
multiattack: {Spear: 3, text: Three Spear attacks. Shield Bash may replace one.}
attacks:
  - {name: Spear, to_hit: 7, damage: 2d6+4 piercing, reach: 5, range: 20/60}
areas:
  - name: Shield Bash
    save: str
    dc: 15
    area: one creature within {ft 5}
    damage: 2d4+4 bludgeoning
    on_success: none
    text: "Failure: also prone, if Medium or smaller."
reactions:
  Parry: {use: parry, bonus: 3}
