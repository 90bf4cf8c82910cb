name: Warhorse Skeleton
size: large
type: undead
alignment: lawful evil
ac: 13
hp: 22
hit_dice: 3d10+6
speed: 60
abilities: {str: 18, dex: 12, con: 15, int: 2, wis: 8, cha: 5}
cr: 1/2
senses: {darkvision: 60}
immunities: [poison]
vulnerabilities: [bludgeoning]
condition_immunities: [exhaustion, poisoned]
emblem: horseshoe
attacks:
  - name: Hooves
    to_hit: 6
    damage: 1d6+4 bludgeoning
    reach: 5
    on_hit: {use: toppling charge, size: Large}
