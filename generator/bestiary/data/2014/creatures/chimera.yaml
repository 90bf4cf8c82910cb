name: Chimera
size: large
type: monstrosity
alignment: chaotic evil
ac: 14
armor: natural armor
hp: 114
hit_dice: 12d10+48
speed: {walk: 30, fly: 60}
abilities: {str: 19, dex: 11, con: 19, int: 3, wis: 14, cha: 10}
cr: 6
skills: {perception: 8}
senses: {darkvision: 60}
languages: understands Draconic but can't speak
emblem: lion
multiattack:
  Bite: 1
  Horns: 1
  Claws: 1
  text:
    use: swap
    routine: Bite, Horns and Claws
    swap: Fire Breath, if ready,
    replaced: Bite or Horns
attacks:
  - {name: Bite, to_hit: 7, damage: 2d6+4 piercing, reach: 5}
  - {name: Horns, to_hit: 7, damage: 1d12+4 bludgeoning, reach: 5}
  - {name: Claws, to_hit: 7, damage: 2d6+4 slashing, reach: 5}
areas:
  - {name: Fire Breath, save: dex, dc: 15, area: "{ft 15} cone", damage: 7d8 fire, recharge: 5-6}
