name: Lamia
size: large
type: fiend
alignment: chaotic evil
ac: 13
hp: 97
hit_dice: 13d10+26
speed: 40
abilities: {str: 16, dex: 13, con: 15, int: 14, wis: 15, cha: 16}
cr: 4
skills: {deception: 7, insight: 4, stealth: 5}
senses: {darkvision: 60}
languages: Abyssal, Common
spellcasting: {ability: cha}
emblem: lion
traits:
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 13; no materials
    spells: >-
      At will: disguise self (as any Medium or Large biped), minor illusion. 1/day each: geas, major
      image, scrying
multiattack: {Claw: 2, text: Two Claw attacks. Corrupting Touch may replace one.}
attacks:
  - {name: Claw, to_hit: 5, damage: 1d8+3 slashing, reach: 5, plus: [2d6 psychic]}
areas:
  - name: Corrupting Touch
    save: wis
    dc: 13
    area: one creature within {ft 5}
    damage: 3d8 psychic
    on_success: none
    text: "Failure: also cursed for 1 hour, charmed and poisoned."
bonus_actions:
  Leap: {use: leap}
