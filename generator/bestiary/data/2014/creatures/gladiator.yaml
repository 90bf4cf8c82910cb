name: Gladiator
size: medium
type: humanoid
tag: any race
alignment: any alignment
ac: 16
armor: studded leather, shield
hp: 112
hit_dice: 15d8+45
speed: 30
abilities: {str: 18, dex: 15, con: 16, int: 10, wis: 12, cha: 15}
cr: 5
saves: {str: 7, dex: 5, con: 6}
skills: {athletics: 10, intimidation: 5}
languages: any one language (usually Common)
emblem: trident
traits:
  Brave: {use: brave}
  Brute: {use: brute}
multiattack: {Spear: 3, text: {use: either, first: Three melee attacks, second: two ranged}}
attacks:
  - {name: Spear, to_hit: 7, damage: 2d6+4 piercing, reach: 5, range: 20/60}
  - name: Shield Bash
    to_hit: 7
    damage: 2d4+4 bludgeoning
    reach: 5
    on_hit: {use: knock prone by size, size: Medium, dc: 15}
reactions:
  Parry: {use: parry, bonus: 3}
