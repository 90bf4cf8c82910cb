name: Goblin Boss
size: small
type: fey
tag: goblinoid
alignment: chaotic neutral
ac: 17
armor: chain shirt, shield
hp: 21
hit_dice: 6d6
speed: 30
abilities: {str: 10, dex: 15, con: 10, int: 10, wis: 8, cha: 10}
cr: 1
skills: {stealth: 6}
senses: {darkvision: 60}
languages: Common, Goblin
emblem: bone-knife
multiattack: {Scimitar: 2, text: {use: any mix, count: Two, first: Scimitar, second: Shortbow}}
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
reactions:
  Redirect Attack: >-
    Attacked by one it sees, it swaps places with a Small or Medium ally within {ft 5}, who becomes
    the target.
