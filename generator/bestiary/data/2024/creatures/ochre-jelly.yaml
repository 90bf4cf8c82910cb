name: Ochre Jelly
size: large
type: ooze
alignment: unaligned
ac: 8
hp: 52
hit_dice: 7d10+14
speed: {walk: 20, climb: 20}
abilities: {str: 15, dex: 6, con: 14, int: 2, wis: 6, cha: 1}
cr: 2
senses: {blindsight: 60}
resistances: [acid]
immunities: [lightning, slashing]
condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
emblem: gloop
traits:
  Amorphous: {use: amorphous}
  Spider Climb: {use: spider climb}
attacks:
  - {name: Pseudopod, to_hit: 4, damage: 3d6+2 acid, reach: 5}
reactions:
  Split: {use: split}
