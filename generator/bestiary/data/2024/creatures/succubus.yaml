name: Succubus
plural: Succubi
size: medium
type: fiend
alignment: neutral evil
ac: 15
hp: 71
hit_dice: 13d8+13
speed: {walk: 30, fly: 60}
abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
cr: 4
skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
senses: {darkvision: 60}
languages: Abyssal, Common, Infernal, telepathy {ft 60}
resistances: [cold, fire, poison, psychic]
spellcasting: {ability: cha}
emblem: bleeding-hearts
traits:
  Incubus Form: After a long rest it may become an incubus, with that creature's figures.
multiattack: {Fiendish Touch: 1, text: "Fiendish Touch, then Charm or Draining Kiss."}
attacks:
  - {name: Fiendish Touch, to_hit: 7, damage: 2d10+5 psychic, reach: 5}
areas:
  - name: Draining Kiss
    save: con
    dc: 15
    area: one creature it charms within {ft 5}
    damage: 3d8 psychic
    text: {use: life drain}
actions:
  Charm: It casts dominate person (level 8; Cha, DC 15).
bonus_actions:
  Shape-Shift: >-
    It becomes a Small or Medium humanoid, or itself again. Only its size changes, and it loses its
    flight. Gear stays as it is.
