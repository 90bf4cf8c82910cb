name: Chimera
size: large
type: monstrosity
alignment: chaotic evil
ac: 14
hp: 114
hit_dice: 12d10+48
speed: {walk: 30, fly: 60}
abilities: {str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10}
cr: 6
skills: {perception: 8}
senses: {darkvision: 60}
languages: understands Draconic (no speech)
emblem: lion
multiattack:
  Ram: 1
  Bite: 1
  Claw: 1
  text: Ram, Bite and Claw. Fire Breath may replace the Claw.
attacks:
  - name: Bite
    to_hit: 7
    damage: 2d6+4 piercing
    reach: 5
    on_hit: With advantage, it deals {damage 4d6+4} instead.
  - {name: Claw, to_hit: 7, damage: 1d6+4 slashing, reach: 5}
  - name: Ram
    to_hit: 7
    damage: 1d12+4 bludgeoning
    reach: 5
    on_hit: {use: knock prone, size: Medium}
areas:
  - {name: Fire Breath, save: dex, dc: 15, area: "{ft 15} cone", damage: 7d8 fire, recharge: 5-6}
