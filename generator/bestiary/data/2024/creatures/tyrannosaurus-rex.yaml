name: Tyrannosaurus Rex
size: huge
type: beast
tag: dinosaur
alignment: unaligned
ac: 13
hp: 136
hit_dice: 13d12+52
speed: 50
initiative: 3
abilities: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
cr: 8
saves: {str: 10, wis: 4}
skills: {perception: 4}
emblem: dinosaur
multiattack: {Bite: 1, Tail: 1}
attacks:
  - name: Bite
    to_hit: 10
    damage: 4d12+7 piercing
    reach: 10
    on_hit: {use: crocodile bite, dc: 17}
  - name: Tail
    to_hit: 10
    damage: 4d8+7 bludgeoning
    reach: 15
    on_hit: {use: knock prone, size: Huge}
