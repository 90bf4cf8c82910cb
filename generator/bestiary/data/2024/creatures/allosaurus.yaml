name: Allosaurus
plural: Allosauruses
size: large
type: beast
tag: dinosaur
alignment: unaligned
ac: 13
hp: 51
hit_dice: 6d10+18
speed: 60
abilities: {str: 19, dex: 13, con: 17, int: 2, wis: 12, cha: 5}
cr: 2
skills: {perception: 5}
emblem: dinosaur
attacks:
  - {name: Bite, to_hit: 6, damage: 2d10+4 piercing, reach: 5}
  - name: Claws
    to_hit: 6
    damage: 1d8+4 slashing
    reach: 5
    on_hit: >-
      After a straight {ft 30} run, a Large or smaller target falls prone, and it may Bite that
      target.
