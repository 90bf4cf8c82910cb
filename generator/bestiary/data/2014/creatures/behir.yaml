name: Behir
size: huge
type: monstrosity
alignment: neutral evil
ac: 17
armor: natural armor
hp: 168
hit_dice: 16d12+64
speed: {walk: 50, climb: 40}
abilities: {str: 23, dex: 16, con: 18, int: 7, wis: 14, cha: 12}
cr: 11
skills: {perception: 6, stealth: 7}
senses: {darkvision: 90}
languages: Draconic
immunities: [lightning]
emblem: focused-lightning
multiattack: {Bite: 1, Constrict: 1}
attacks:
  - {name: Bite, to_hit: 10, damage: 3d10+6 piercing, reach: 10}
  - name: Constrict
    to_hit: 10
    damage: 2d10+6 bludgeoning
    plus: [2d10+6 slashing]
    reach: 5
    on_hit: {use: constrict by size, size: Large, dc: 16}
areas:
  - name: Lightning Breath
    save: dex
    dc: 16
    area: "{ft 20} by {ft 5} line"
    damage: 12d10 lightning
    recharge: 5-6
actions:
  Swallow:
    use: swallow and retch
    size: Medium
    swallows: swallows it (one at a time)
    dice: 6d6
    dc: 14
