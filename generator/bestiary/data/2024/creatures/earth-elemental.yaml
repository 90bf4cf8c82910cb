name: Earth Elemental
size: large
type: elemental
alignment: neutral
ac: 17
hp: 147
hit_dice: 14d10+70
speed: {walk: 30, burrow: 30}
abilities: {str: 20, dex: 8, con: 20, int: 5, wis: 10, cha: 5}
cr: 5
senses: {darkvision: 60, tremorsense: 60}
languages: Primordial (Terran)
immunities: [poison]
vulnerabilities: [thunder]
condition_immunities: [exhaustion, paralyzed, petrified, poisoned, unconscious]
emblem: groundbreaker
traits:
  Earth Glide: {use: earth glide}
  Siege Monster: {use: siege monster}
multiattack: {Slam: 2, text: {use: any mix, count: Two, first: Slam, second: Rock Launch}}
attacks:
  - {name: Slam, to_hit: 8, damage: 2d8+5 bludgeoning, reach: 10}
  - name: Rock Launch
    to_hit: 8
    damage: 1d6+5 bludgeoning
    range: 60
    on_hit: {use: knock prone, size: Large}
