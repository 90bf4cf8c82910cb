name: Young Bronze Dragon
size: large
type: dragon
tag: metallic
alignment: lawful good
ac: 17
hp: 142
hit_dice: 15d10+60
speed: {walk: 40, fly: 80, swim: 40}
initiative: 3
abilities: {str: 21, dex: 10, con: 19, int: 14, wis: 13, cha: 17}
cr: 8
saves: {dex: 3, wis: 4}
skills: {insight: 4, perception: 7, stealth: 3}
senses: {blindsight: 30, darkvision: 120}
languages: Common, Draconic
immunities: [lightning]
emblem: dragon-breath
traits:
  Amphibious: {use: amphibious}
multiattack: {Rend: 3, text: Three Rend attacks. Repulsion Breath may replace one.}
attacks:
  - {name: Rend, to_hit: 8, damage: 2d10+5 slashing, reach: 10}
areas:
  - name: Lightning Breath
    save: dex
    dc: 15
    area: "{ft 60} by {ft 5} line"
    damage: 9d10 lightning
    recharge: 5-6
actions:
  Repulsion Breath: {use: repulsion breath, dc: 15, feet: 40}
