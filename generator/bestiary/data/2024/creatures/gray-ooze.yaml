name: Gray Ooze
size: medium
type: ooze
alignment: unaligned
ac: 9
hp: 22
hit_dice: 3d8+9
speed: {walk: 10, climb: 10}
abilities: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
cr: 1/2
skills: {stealth: 2}
senses: {blindsight: 60}
resistances: [acid, cold, fire]
condition_immunities:
  - blinded
  - charmed
  - deafened
  - exhaustion
  - frightened
  - grappled
  - prone
  - restrained
emblem: gloop
traits:
  Amorphous: {use: amorphous}
  Corrosive Form: >-
    After hurting it, nonmagical weapons get a stacking -1 to hit (ruined at -5; mending repairs),
    and such ammunition is lost. It eats through two fingers of plain wood or metal a round.
attacks:
  - {name: Pseudopod, to_hit: 3, damage: 2d8+1 acid, reach: 5, on_hit: {use: corrode armor}}
