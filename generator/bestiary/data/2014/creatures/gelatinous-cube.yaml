name: Gelatinous Cube
size: large
type: ooze
alignment: unaligned
ac: 6
hp: 84
hit_dice: 8d10+40
speed: 15
abilities: {str: 14, dex: 3, con: 20, int: 1, wis: 6, cha: 1}
cr: 2
senses: {blindsight: 60}
condition_immunities: [blinded, charmed, deafened, exhaustion, frightened, prone]
emblem: ice-cube
traits:
  Ooze Cube: {use: ooze cube, dc: 12, dice: 3d6}
  Transparent: {use: transparent, dc: 15}
  Sightless: {use: sightless}
attacks:
  - {name: Pseudopod, to_hit: 4, damage: 3d6 acid, reach: 5}
areas:
  - name: Engulf
    save: dex
    dc: 12
    area: spaces it enters
    damage: 3d6 acid
    on_success: none
    text: {use: cube engulf, dice2: 6d6, dc2: 12}
