name: Black Pudding
size: large
type: ooze
alignment: unaligned
ac: 7
hp: 68
hit_dice: 8d10+24
speed: {walk: 20, climb: 20}
abilities: {str: 16, dex: 5, con: 16, int: 1, wis: 6, cha: 1}
cr: 4
senses: {blindsight: 60}
immunities: [acid, cold, lightning, slashing]
condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
emblem: gloop
traits:
  Amorphous: {use: amorphous}
  Corrosive Form: >-
    Hitting it in melee costs {damage 1d8 area} acid damage. After hurting it, nonmagical weapons
    get a stacking -1 to hit (ruined at -5; mending repairs), and such ammunition is lost. It eats
    through {ft 2} of plain wood or metal a minute.
  Spider Climb: {use: spider climb}
attacks:
  - name: Dissolving Pseudopod
    to_hit: 5
    damage: 4d6+3 acid
    reach: 10
    on_hit: {use: corrode armor}
reactions:
  Split: {use: split}
