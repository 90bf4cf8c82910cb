name: Pirate Captain
size: medium
type: humanoid
alignment: neutral
ac: 17
hp: 84
hit_dice: 13d8+26
speed: 30
initiative: 7
abilities: {str: 10, dex: 18, con: 14, int: 10, wis: 14, cha: 17}
cr: 6
saves: {str: 3, dex: 7, wis: 5, cha: 6}
skills: {acrobatics: 7, perception: 5}
languages: Common and one more
emblem: anchor
multiattack: {Rapier: 3, text: {use: any mix, count: Three, first: Rapier, second: Pistol}}
attacks:
  - name: Rapier
    to_hit: 7
    damage: 2d8+4 piercing
    reach: 5
    on_hit: Its next attack this turn has advantage.
  - {name: Pistol, to_hit: 7, damage: 2d10+4 piercing, range: 30/90}
bonus_actions:
  Captain's Charm: {use: enthralling panache, dc: 14}
reactions:
  Riposte: >-
    +3 AC against one melee hit, if it holds a weapon. If that makes it miss, it strikes back with
    its Rapier.
