name: Dragon Turtle
size: gargantuan
type: dragon
alignment: neutral
ac: 20
hp: 356
hit_dice: 23d20+115
speed: {walk: 20, swim: 50}
initiative: 6
abilities: {str: 25, dex: 10, con: 20, int: 10, wis: 12, cha: 12}
cr: 17
saves: {con: 11, wis: 7}
senses: {darkvision: 120}
languages: Draconic, Primordial (Aquan)
resistances: [fire]
emblem: sea-serpent
traits:
  Amphibious: {use: amphibious}
multiattack: {Bite: 3, text: Three Bites. Tail may replace one.}
attacks:
  - name: Bite
    to_hit: 13
    damage: 3d10+7 piercing
    reach: 15
    plus: [2d6 fire]
    on_hit: Being underwater gives no resistance to the fire.
  - name: Tail
    to_hit: 13
    damage: 2d10+7 bludgeoning
    reach: 15
    on_hit: {use: knock prone, size: Huge}
areas:
  - name: Steam Breath
    save: con
    dc: 19
    area: "{ft 60} cone"
    damage: 16d6 fire
    recharge: 5-6
    text: Being underwater gives no resistance to it.
