name: Ankylosaurus
plural: Ankylosauruses
size: huge
type: beast
tag: dinosaur
alignment: unaligned
ac: 15
hp: 68
hit_dice: 8d12+16
speed: 30
abilities: {str: 19, dex: 11, con: 15, int: 2, wis: 12, cha: 5}
cr: 3
saves: {str: 6}
emblem: dinosaur
multiattack: {Tail: 2}
attacks:
  - name: Tail
    to_hit: 6
    damage: 1d10+4 bludgeoning
    reach: 10
    on_hit: {use: knock prone, size: Huge}
