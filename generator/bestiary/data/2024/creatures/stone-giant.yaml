name: Stone Giant
size: huge
type: giant
alignment: neutral
ac: 17
hp: 126
hit_dice: 11d12+55
speed: 40
initiative: 5
abilities: {str: 23, dex: 15, con: 20, int: 10, wis: 12, cha: 9}
cr: 7
saves: {dex: 5, con: 8, wis: 4}
skills: {athletics: 12, perception: 4, stealth: 5}
senses: {darkvision: 60}
languages: Giant
emblem: mountains
multiattack: {Stone Club: 2, text: {use: any mix, count: Two, first: Stone Club, second: Boulder}}
attacks:
  - {name: Stone Club, to_hit: 9, damage: 3d10+6 bludgeoning, reach: 15}
  - name: Boulder
    to_hit: 9
    damage: 2d8+6 bludgeoning
    range: 60/240
    on_hit: {use: knock prone, size: Large}
reactions:
  Deflect Missile (Recharge 5-6): >-
    It cuts a ranged hit's bludgeoning, piercing or slashing by 1d10+6. If none is left, a creature
    it sees within {ft 60} makes a {dc 17} Dex save or takes {damage 1d10+6 area} force damage.
