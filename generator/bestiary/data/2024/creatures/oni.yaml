name: Oni
plural: Oni
size: large
type: fiend
alignment: lawful evil
ac: 17
hp: 119
hit_dice: 14d10+42
speed: {walk: 30, fly: 30, hover: true}
abilities: {str: 19, dex: 11, con: 16, int: 14, wis: 12, cha: 15}
cr: 7
saves: {dex: 3, con: 6, wis: 4, cha: 5}
skills: {arcana: 5, deception: 8, perception: 4}
senses: {darkvision: 60}
languages: Common, Giant
resistances: [cold]
spellcasting: {ability: cha}
emblem: monster-skull
traits:
  Regeneration: {use: regeneration}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 13; no materials
    spells: "1/day each: charm person (level 2), darkness, gaseous form, sleep"
multiattack: {Claw: 2, text: Two Claw or Nightmare Ray attacks. A spell may replace one.}
attacks:
  - {name: Claw, to_hit: 7, damage: 1d12+4 slashing, reach: 10, plus: [2d8 necrotic]}
  - name: Nightmare Ray
    to_hit: 5
    damage: 2d6+2 psychic
    range: 60
    ability: cha
    on_hit: The target is frightened until the attacker's next turn.
actions:
  Shape-Shift: >-
    It becomes a Small or Medium humanoid, a Large giant, or itself again. Only its size changes.
    Gear stays as it is.
bonus_actions:
  Invisibility: {use: invisibility}
