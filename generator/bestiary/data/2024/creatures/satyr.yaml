name: Satyr
size: medium
type: fey
alignment: chaotic neutral
ac: 13
hp: 31
hit_dice: 7d8
speed: 40
abilities: {str: 12, dex: 16, con: 11, int: 12, wis: 10, cha: 14}
cr: 1/2
skills: {perception: 2, performance: 6, stealth: 5}
languages: Common, Elvish, Sylvan
emblem: ocarina
traits:
  Magic Resistance: {use: magic resistance}
attacks:
  - name: Hooves
    to_hit: 5
    damage: 1d4+3 bludgeoning
    reach: 5
    on_hit: {use: push, size: Medium}
areas:
  - name: Mockery
    save: wis
    dc: 12
    area: one creature within {ft 90}
    damage: 1d6+2 psychic
    on_success: none
