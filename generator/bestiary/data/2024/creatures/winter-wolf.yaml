name: Winter Wolf
size: large
type: monstrosity
alignment: neutral evil
ac: 13
hp: 75
hit_dice: 10d10+20
speed: 50
abilities: {str: 18, dex: 13, con: 14, int: 7, wis: 12, cha: 8}
cr: 3
skills: {perception: 5, stealth: 5}
languages: Common, Giant
immunities: [cold]
emblem: wolf-howl
traits:
  Pack Tactics: {use: pack tactics}
attacks:
  - name: Bite
    to_hit: 6
    damage: 2d6+4 piercing
    reach: 5
    on_hit: {use: knock prone, size: Large}
areas:
  - {name: Cold Breath, save: con, dc: 12, area: "{ft 15} cone", damage: 4d8 cold, recharge: 5-6}
