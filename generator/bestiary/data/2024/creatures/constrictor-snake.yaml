name: Constrictor Snake
size: large
type: beast
alignment: unaligned
ac: 13
hp: 13
hit_dice: 2d10+2
speed: {walk: 30, swim: 30}
abilities: {str: 15, dex: 14, con: 12, int: 1, wis: 10, cha: 3}
cr: 1/4
skills: {perception: 2, stealth: 4}
senses: {blindsight: 10}
emblem: snake
attacks:
  - {name: Bite, to_hit: 4, damage: 1d8+2 piercing, reach: 5}
areas:
  - name: Constrict
    save: str
    dc: 12
    area: one Medium or smaller creature within {ft 5}
    damage: 3d4 bludgeoning
    on_success: none
    text: {use: squeeze, dc: 12}
