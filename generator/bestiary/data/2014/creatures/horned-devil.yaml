name: Horned Devil
size: large
type: fiend
tag: devil
alignment: lawful evil
ac: 18
armor: natural armor
hp: 178
hit_dice: 17d10+85
speed: {walk: 20, fly: 60}
abilities: {str: 22, dex: 17, con: 21, int: 12, wis: 16, cha: 17}
cr: 11
saves: {str: 10, dex: 7, wis: 7, cha: 7}
senses: {darkvision: 120}
languages: Infernal, telepathy {ft 120}
resistances:
  - cold
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: flaming-trident
traits:
  Devil's Sight: {use: devil's sight}
  Magic Resistance: {use: magic resistance}
multiattack:
  Fork: 2
  Tail: 1
  text: {use: swap, routine: Two Fork attacks and one Tail, swap: Hurl Flame, replaced: any of them}
attacks:
  - {name: Fork, to_hit: 10, damage: 2d8+6 piercing, reach: 10}
  - name: Tail
    to_hit: 10
    damage: 1d8+6 piercing
    reach: 10
    on_hit: {use: infernal wound, dc: 17, dice: 3d6}
  - {name: Hurl Flame, to_hit: 7, damage: 4d6 fire, range: 150, spell: true, on_hit: {use: kindle}}
