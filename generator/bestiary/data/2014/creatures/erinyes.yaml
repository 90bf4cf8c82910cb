name: Erinyes
size: medium
type: fiend
tag: devil
alignment: lawful evil
ac: 18
armor: plate
hp: 153
hit_dice: 18d8+72
speed: {walk: 30, fly: 60}
abilities: {str: 18, dex: 16, con: 18, int: 14, wis: 14, cha: 18}
cr: 12
saves: {dex: 7, con: 8, wis: 6, cha: 8}
senses: {truesight: 120}
languages: Infernal, telepathy {ft 120}
resistances:
  - cold
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: bat-sword
traits:
  Hellish Weapons: {use: empowered weapons, type: poison}
  Magic Resistance: {use: magic resistance}
multiattack: {Longsword: 3, text: {use: routine, routine: Any three attacks}}
attacks:
  - {name: Longsword, to_hit: 8, damage: 1d8+4 slashing, plus: [3d8 poison], reach: 5}
  - name: Longbow
    to_hit: 7
    damage: 1d8+3 piercing
    plus: [3d8 poison]
    range: 150/600
    on_hit: {use: lasting poison, dc: 14}
reactions:
  Parry: {use: parry, bonus: 4}
