name: Wight
size: medium
type: undead
alignment: neutral evil
ac: 14
armor: studded leather
hp: 45
hit_dice: 6d8+18
speed: 30
abilities: {str: 15, dex: 14, con: 16, int: 10, wis: 13, cha: 15}
cr: 3
skills: {perception: 3, stealth: 4}
senses: {darkvision: 60}
languages: the languages it knew in life
resistances:
  - necrotic
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
immunities: [poison]
condition_immunities: [exhaustion, poisoned]
emblem: cracked-helm
traits:
  Sunlight Sensitivity: {use: sunlight sensitivity}
multiattack:
  Longsword: 2
  text:
    use: swap
    routine: Two Longsword or two Longbow attacks
    swap: Life Drain
    replaced: one Longsword attack
attacks:
  - name: Life Drain
    to_hit: 4
    damage: 1d6+2 necrotic
    reach: 5
    on_hit: {use: wight drain, dc: 13}
  - {name: Longsword, to_hit: 4, damage: 1d8+2 slashing, reach: 5}
  - {name: Longbow, to_hit: 4, damage: 1d8+2 piercing, range: 150/600}
