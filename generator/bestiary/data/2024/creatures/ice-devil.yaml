name: Ice Devil
size: large
type: fiend
tag: devil
alignment: lawful evil
ac: 18
hp: 228
hit_dice: 24d10+96
speed: 40
initiative: 7
abilities: {str: 21, dex: 14, con: 18, int: 18, wis: 15, cha: 18}
cr: 14
saves: {dex: 7, con: 9, wis: 7, cha: 9}
skills: {insight: 7, perception: 7, persuasion: 9}
senses: {blindsight: 120}
languages: Infernal, telepathy {ft 120}
immunities: [cold, fire, poison]
condition_immunities: [poisoned]
spellcasting: {ability: int}
emblem: frostfire
traits:
  Diabolical Restoration: {use: diabolical restoration}
  Magic Resistance: {use: magic resistance}
multiattack: {Ice Spear: 3, text: Three Ice Spear attacks. Tail may replace one.}
attacks:
  - name: Ice Spear
    to_hit: 10
    damage: 2d8+5 piercing
    reach: 5
    range: 30/120
    plus: [3d6 cold]
    on_hit: >-
      Through its next turn, the target is {ft 10} slower, has no bonus action or reaction, and may
      move or act but not both. A thrown spear flies back.
  - {name: Tail, to_hit: 10, damage: 3d6+5 bludgeoning, reach: 10, plus: [4d8 cold]}
actions:
  Ice Wall (Recharge 6): It casts wall of ice (level 8; Int, DC 17).
