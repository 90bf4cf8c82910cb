name: Tough Boss
size: medium
type: humanoid
alignment: neutral
ac: 16
armor: chain mail
hp: 82
hit_dice: 11d8+33
speed: 30
abilities: {str: 17, dex: 14, con: 16, int: 11, wis: 10, cha: 11}
cr: 4
saves: {str: 5, con: 5, cha: 2}
languages: Common and one more
emblem: spiked-mace
traits:
  Pack Tactics: {use: pack tactics}
multiattack:
  Warhammer: 2
  text: {use: any mix, count: Two, first: Warhammer, second: Heavy Crossbow}
attacks:
  - name: Warhammer
    to_hit: 5
    damage: 2d8+3 bludgeoning
    reach: 5
    on_hit: {use: push, size: Large}
  - {name: Heavy Crossbow, to_hit: 4, damage: 2d10+2 piercing, range: 100/400}
