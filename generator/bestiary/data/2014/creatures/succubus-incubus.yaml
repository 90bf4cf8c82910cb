name: Succubus/Incubus
plural: Succubi/Incubi
size: medium
type: fiend
tag: shapechanger
alignment: neutral evil
ac: 15
armor: natural armor
hp: 66
hit_dice: 12d8+12
speed: {walk: 30, fly: 60}
abilities: {str: 8, dex: 17, con: 13, int: 15, wis: 12, cha: 20}
cr: 4
skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
senses: {darkvision: 60}
languages: Abyssal, Common, Infernal, telepathy {ft 60}
resistances:
  - cold
  - fire
  - lightning
  - poison
  - bludgeoning, piercing, and slashing from nonmagical attacks
emblem: bleeding-hearts
traits:
  Telepathic Bond: {use: charmer's bond}
  Shapechanger:
    use: shapechanger
    forms: a Small or Medium humanoid
    changes: Only its size changes, and it loses its flight and Claws.
attacks:
  - {name: Claw, to_hit: 5, damage: 1d6+3 slashing, reach: 5}
areas:
  - name: Draining Kiss
    save: con
    dc: 15
    area: one charmed or willing creature
    damage: 5d10+5 psychic
    text: {use: draining kiss}
actions:
  Charm: {use: charm, dc: 15}
  Etherealness: {use: etherealness}
