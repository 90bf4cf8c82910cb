name: Tyrannosaurus Rex
size: huge
type: beast
alignment: unaligned
ac: 13
armor: natural armor
hp: 136
hit_dice: 13d12+52
speed: 50
abilities: {str: 25, dex: 10, con: 19, int: 2, wis: 12, cha: 9}
cr: 8
skills: {perception: 4}
emblem: dinosaur
multiattack:
  Bite: 1
  Tail: 1
  text: {use: routine, routine: "Bite and Tail, against different targets"}
attacks:
  - name: Bite
    to_hit: 10
    damage: 4d12+7 piercing
    reach: 10
    on_hit: {use: hold by size, size: Medium, dc: 17}
  - {name: Tail, to_hit: 10, damage: 3d8+7 bludgeoning, reach: 10}
