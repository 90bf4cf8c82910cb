name: Barbed Devil
size: medium
type: fiend
tag: devil
alignment: lawful evil
ac: 15
armor: natural armor
hp: 110
hit_dice: 13d8+52
speed: 30
abilities: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
cr: 5
saves: {str: 6, con: 7, wis: 5, cha: 5}
skills: {deception: 5, insight: 5, perception: 8}
senses: {darkvision: 120}
languages: Infernal, telepathy {ft 120}
resistances:
  - cold
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: crown-of-thorns
traits:
  Barbed Hide: {use: barbed hide, dice: 1d10}
  Devil's Sight: {use: devil's sight}
  Magic Resistance: {use: magic resistance}
multiattack:
  Tail: 1
  Claw: 2
  text: {use: either, first: One Tail and two Claw attacks, second: Hurl Flame twice}
attacks:
  - {name: Claw, to_hit: 6, damage: 1d6+3 piercing, reach: 5}
  - {name: Tail, to_hit: 6, damage: 2d6+3 piercing, reach: 5}
  - {name: Hurl Flame, to_hit: 5, damage: 3d6 fire, range: 150, spell: true, on_hit: {use: kindle}}
