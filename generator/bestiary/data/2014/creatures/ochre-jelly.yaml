name: Ochre Jelly
size: large
type: ooze
alignment: unaligned
ac: 8
hp: 45
hit_dice: 6d10+12
speed: {walk: 10, climb: 10}
abilities: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
cr: 2
senses: {blindsight: 60}
resistances: [acid]
immunities: [lightning, slashing]
condition_immunities: [blinded, charmed, blinded, exhaustion, frightened, prone]
emblem: gloop
traits:
  Amorphous: {use: amorphous}
  Spider Climb: {use: spider climb}
  Sightless: {use: sightless}
attacks:
  - {name: Pseudopod, to_hit: 4, damage: 2d6+2 bludgeoning, plus: [1d6 acid], reach: 5}
reactions:
  Split: {use: split}
