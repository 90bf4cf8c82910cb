name: Gray Ooze
size: medium
type: ooze
alignment: unaligned
ac: 8
hp: 22
hit_dice: 3d8+9
speed: {walk: 10, climb: 10}
abilities: {str: 12, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
cr: 1/2
skills: {stealth: 2}
senses: {blindsight: 60}
resistances: [acid, cold, fire]
condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
emblem: gloop
traits:
  Amorphous: {use: amorphous}
  Corrode Metal: {use: corrode metal}
  False Appearance: {use: false appearance, thing: wet stone or a slick of oil}
  Sightless: {use: sightless}
attacks:
  - name: Pseudopod
    to_hit: 3
    damage: 1d6+1 bludgeoning
    plus: [2d6 acid]
    reach: 5
    on_hit: {use: corrode armor, armor: metal armor}
