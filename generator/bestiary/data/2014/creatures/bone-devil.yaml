name: Bone Devil
size: large
type: fiend
tag: devil
alignment: lawful evil
ac: 19
armor: natural armor
hp: 142
hit_dice: 15d10+60
speed: {walk: 40, fly: 40}
abilities: {str: 18, dex: 16, con: 18, int: 13, wis: 14, cha: 16}
cr: 9
saves: {int: 5, wis: 6, cha: 7}
skills: {deception: 7, insight: 6}
senses: {darkvision: 120}
languages: Infernal, telepathy {ft 120}
resistances:
  - cold
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: bone-bite
traits:
  Devil's Sight: {use: devil's sight}
  Magic Resistance: {use: magic resistance}
multiattack: {Claw: 2, Sting: 1}
attacks:
  - {name: Claw, to_hit: 8, damage: 1d8+4 slashing, reach: 10}
  - name: Sting
    to_hit: 8
    damage: 2d8+4 piercing
    plus: [5d6 poison]
    reach: 10
    on_hit: {use: poisoned, dc: 14}
