name: Worg
size: large
type: fey
alignment: neutral evil
ac: 13
hp: 26
hit_dice: 4d10+4
speed: 50
abilities: {str: 16, dex: 13, con: 13, int: 7, wis: 11, cha: 8}
cr: 1/2
skills: {perception: 4}
senses: {darkvision: 60}
languages: Goblin, Worg
emblem: wolf-howl
attacks:
  - name: Bite
    to_hit: 5
    damage: 1d8+3 piercing
    reach: 5
    on_hit: The next attack on the target, before the attacker's next turn, has advantage.
