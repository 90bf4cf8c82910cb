name: Bone Devil
size: large
type: fiend
tag: devil
alignment: lawful evil
ac: 16
hp: 161
hit_dice: 17d10+68
speed: {walk: 40, fly: 40}
initiative: 7
abilities: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}
cr: 9
saves: {str: 8, int: 5, wis: 6, cha: 7}
skills: {deception: 7, insight: 6}
senses: {darkvision: 120}
languages: Infernal, telepathy {ft 120}
resistances: [cold]
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: bone-bite
traits:
  Devil's Sight: {use: devil's sight}
  Diabolical Restoration: {use: diabolical restoration}
  Magic Resistance: {use: magic resistance}
multiattack: {Claw: 2, Infernal Sting: 1}
attacks:
  - {name: Claw, to_hit: 8, damage: 2d8+4 slashing, reach: 10}
  - name: Infernal Sting
    to_hit: 8
    damage: 2d10+4 piercing
    reach: 10
    plus: [4d8 poison]
    on_hit: {use: poisoned past healing}
