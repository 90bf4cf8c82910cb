name: Black Pudding
size: large
type: ooze
alignment: unaligned
ac: 7
hp: 85
hit_dice: 10d10+30
speed: {walk: 20, climb: 20}
abilities: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
cr: 4
senses: {blindsight: 60}
immunities: [acid, cold, lightning, slashing]
condition_immunities: [blinded, charmed, exhaustion, frightened, prone]
emblem: gloop
traits:
  Amorphous: {use: amorphous}
  Corrosive Form: {use: corrosive form, dice: 1d8}
  Spider Climb: {use: spider climb}
  Sightless: {use: sightless}
attacks:
  - name: Pseudopod
    to_hit: 5
    damage: 1d6+3 bludgeoning
    plus: [4d8 acid]
    reach: 5
    on_hit: {use: corrode armor, armor: armor}
reactions:
  Split: {use: split}
