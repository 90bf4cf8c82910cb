name: Glabrezu
size: large
type: fiend
tag: demon
alignment: chaotic evil
ac: 17
armor: natural armor
hp: 157
hit_dice: 15d10+75
speed: 40
abilities: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
cr: 9
saves: {str: 9, con: 9, wis: 7, cha: 7}
senses: {truesight: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, fire, lightning, "bludgeoning, piercing, and slashing from nonmagical attacks"]
immunities: [poison]
condition_immunities: [poisoned]
spellcasting: {ability: int}
emblem: crab-claw
traits:
  Innate Spellcasting:
    use: innate spellcasting
    figures: Int, DC 16
    components: no materials
    spells: >-
      At will: darkness, detect magic, dispel magic. 1/day each: confusion, fly, power word stun
  Magic Resistance: {use: magic resistance}
multiattack:
  Pincer: 2
  Fist: 2
  text:
    use: either
    first: Two Pincer and two Fist attacks
    second: two Pincer attacks and a spell
attacks:
  - name: Pincer
    to_hit: 9
    damage: 2d10+5 bludgeoning
    reach: 10
    on_hit: {use: pincer, target: A Medium or smaller target, dc: 15}
  - {name: Fist, to_hit: 9, damage: 2d4+2 bludgeoning, reach: 5}
