name: Incubus
plural: Incubi
size: medium
type: fiend
alignment: neutral evil
ac: 15
hp: 66
hit_dice: 12d8+12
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
  Succubus Form: After a long rest it may become a succubus, with that creature's figures.
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 15; no materials
    spells: "At will: disguise self, etherealness. 1/day each: dream, hypnotic pattern"
multiattack: {Restless Touch: 2}
attacks:
  - name: Restless Touch
    to_hit: 7
    damage: 3d6+5 psychic
    reach: 5
    on_hit: "Cursed for 24 hours, or until the attacker dies: short rests do the target no good."
bonus_actions:
  Nightmare (Recharge 6): >-
    A creature it sees within {ft 60} makes a {dc 15} Wis save or takes {damage 4d8 area} psychic
    damage. One at 20 HP or fewer instead sleeps for 1 hour, until damaged or woken (an action).
