name: Bearded Devil
size: medium
type: fiend
tag: devil
alignment: lawful evil
ac: 13
armor: natural armor
hp: 52
hit_dice: 8d8+16
speed: 30
abilities: {str: 16, dex: 15, con: 15, int: 9, wis: 11, cha: 11}
cr: 3
saves: {str: 5, con: 4, wis: 2}
senses: {darkvision: 120}
languages: Infernal, telepathy {ft 120}
resistances:
  - cold
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: halberd
traits:
  Devil's Sight: {use: devil's sight}
  Magic Resistance: {use: magic resistance}
  Steadfast: {use: steadfast}
multiattack: {Beard: 1, Glaive: 1}
attacks:
  - name: Beard
    to_hit: 5
    damage: 1d8+2 piercing
    reach: 5
    on_hit: {use: poisoned past healing, dc: 12}
  - name: Glaive
    to_hit: 5
    damage: 1d10+3 slashing
    reach: 10
    on_hit: {use: infernal wound, dc: 12, dice: 1d10}
