name: Pit Fiend
size: large
type: fiend
tag: devil
alignment: lawful evil
ac: 19
armor: natural armor
hp: 300
hit_dice: 24d10+168
speed: {walk: 30, fly: 60}
abilities: {str: 26, dex: 14, con: 24, int: 22, wis: 18, cha: 24}
cr: 20
saves: {dex: 8, con: 13, wis: 10}
senses: {truesight: 120}
languages: Infernal, telepathy {ft 120}
resistances:
  - cold
  - bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
immunities: [fire, poison]
condition_immunities: [poisoned]
spellcasting: {ability: cha}
emblem: flaming-trident
traits:
  Fear Aura: {use: fear aura, dc: 21}
  Magic Resistance: {use: magic resistance}
  Magic Weapons: {use: magic weapons}
  Innate Spellcasting:
    use: innate spellcasting
    figures: Cha, DC 21
    components: no materials
    spells: "At will: detect magic, fireball. 3/day each: hold monster, wall of fire"
multiattack: {Bite: 1, Claw: 1, Mace: 1, Tail: 1}
attacks:
  - name: Bite
    to_hit: 14
    damage: 4d6+8 piercing
    reach: 5
    on_hit: {use: pit fiend bite, dc: 21, dice: 6d6}
  - {name: Claw, to_hit: 14, damage: 2d8+8 slashing, reach: 10}
  - {name: Mace, to_hit: 14, damage: 2d6+8 bludgeoning, plus: [6d6 fire], reach: 10}
  - {name: Tail, to_hit: 14, damage: 3d10+8 bludgeoning, reach: 10}
