name: Goblin Warrior
size: small
type: fey
tag: goblinoid
alignment: chaotic neutral
ac: 15
armor: leather armor, shield
hp: 10
hit_dice: 3d6
speed: 30
abilities: {str: 8, dex: 15, con: 10, int: 10, wis: 8, cha: 8}
cr: 1/4
skills: {stealth: 6}
senses: {darkvision: 60}
languages: Common, Goblin
emblem: bone-knife
attacks:
  - name: Scimitar
    to_hit: 4
    damage: 1d6+2 slashing
    reach: 5
    on_hit: {use: advantage damage, dice: 1d4}
  - name: Shortbow
    to_hit: 4
    damage: 1d6+2 piercing
    range: 80/320
    on_hit: {use: advantage damage, dice: 1d4}
bonus_actions:
  Nimble Escape: It Disengages or Hides.
