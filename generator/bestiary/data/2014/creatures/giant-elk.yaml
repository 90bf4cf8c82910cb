name: Giant Elk
plural: Giant Elk
size: huge
type: beast
alignment: unaligned
ac: 14
armor: natural armor
hp: 42
hit_dice: 5d12+10
speed: 60
abilities: {str: 19, dex: 16, con: 14, int: 7, wis: 14, cha: 10}
cr: 2
skills: {perception: 4}
languages: Giant Elk, understands Common, Elvish, and Sylvan but can't speak
emblem: horns
traits:
  Charge: {use: toppling charge, feet: 20, attack: Ram, dice: 2d6, dc: 14}
attacks:
  - {name: Ram, to_hit: 6, damage: 2d6+4 bludgeoning, reach: 10}
  - {name: Hooves, to_hit: 6, damage: 4d8+4 bludgeoning, reach: 5, on_hit: {use: prone only}}
