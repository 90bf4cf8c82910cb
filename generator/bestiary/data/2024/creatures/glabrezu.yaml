name: Glabrezu
size: large
type: fiend
tag: demon
alignment: chaotic evil
ac: 17
hp: 189
hit_dice: 18d10+90
speed: 40
initiative: 6
abilities: {str: 20, dex: 15, con: 21, int: 19, wis: 17, cha: 16}
cr: 9
saves: {str: 9, con: 9, wis: 7, cha: 7}
skills: {deception: 7, perception: 7}
senses: {truesight: 120}
languages: Abyssal, telepathy {ft 120}
resistances: [cold, fire, lightning]
immunities: [poison]
condition_immunities: [poisoned]
spellcasting: {ability: int}
emblem: crab-claw
traits:
  Demonic Restoration: {use: demonic restoration}
  Magic Resistance: {use: magic resistance}
  Spellcasting:
    use: spellcasting
    figures: Int, DC 16; no materials
    spells: >-
      At will: darkness, detect magic, dispel magic. 1/day each: confusion, fly, power word stun
multiattack: {Pincer: 2, text: "Two Pincer attacks, then Pummel or a spell."}
attacks:
  - name: Pincer
    to_hit: 9
    damage: 2d10+5 slashing
    reach: 10
    on_hit: {use: pincer, size: Medium, dc: 15}
areas:
  - {name: Pummel, save: dex, dc: 17, area: one creature it grapples, damage: 3d6+5 bludgeoning}
