name: Barbed Devil
size: medium
type: fiend
tag: devil
alignment: lawful evil
ac: 15
hp: 110
hit_dice: 13d8+52
speed: {walk: 30, climb: 30}
abilities: {str: 16, dex: 17, con: 18, int: 12, wis: 14, cha: 14}
cr: 5
saves: {str: 6, con: 7, wis: 5, cha: 5}
skills: {deception: 5, insight: 5, perception: 8}
senses: {darkvision: 120}
languages: Infernal, telepathy {ft 120}
resistances: [cold]
immunities: [fire, poison]
condition_immunities: [poisoned]
emblem: crown-of-thorns
traits:
  Devil's Sight: {use: devil's sight}
  Barbed Hide: >-
    As its turn starts, anyone in a grapple with it takes {damage 1d10 area} piercing damage.
  Diabolical Restoration: {use: diabolical restoration}
  Magic Resistance: {use: magic resistance}
multiattack: {Claws: 1, Tail: 1, text: "Claws and Tail, or Hurl Flame twice."}
attacks:
  - name: Claws
    to_hit: 6
    damage: 2d6+3 piercing
    reach: 5
    on_hit: {use: grab, size: Large, dc: 13}
  - {name: Tail, to_hit: 6, damage: 2d10+3 slashing, reach: 10}
  - {name: Hurl Flame, to_hit: 5, damage: 5d6 fire, range: 150, ability: cha, on_hit: {use: kindle}}
