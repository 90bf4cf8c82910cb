name: Giant Constrictor Snake
size: huge
type: beast
alignment: unaligned
ac: 12
hp: 60
hit_dice: 8d12+8
speed: {walk: 30, swim: 30}
abilities: {str: 19, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
cr: 2
skills: {perception: 2}
senses: {blindsight: 10}
emblem: snake
multiattack: {Bite: 1, text: Bite and Constrict.}
attacks:
  - {name: Bite, to_hit: 6, damage: 2d6+4 piercing, reach: 10}
areas:
  - name: Constrict
    save: str
    dc: 14
    area: one Large or smaller creature within {ft 10}
    damage: 2d8+4 bludgeoning
    on_success: none
    text: {use: squeeze, dc: 14}
