name: Dust Mephit
size: small
type: elemental
alignment: neutral evil
ac: 12
hp: 17
hit_dice: 5d6
speed: {walk: 30, fly: 30}
abilities: {str: 5, dex: 14, con: 10, int: 9, wis: 11, cha: 10}
cr: 1/2
skills: {perception: 2, stealth: 4}
senses: {darkvision: 60}
languages: Primordial (Auran, Terran)
immunities: [poison]
vulnerabilities: [fire]
condition_immunities: [exhaustion, poisoned]
spellcasting: {ability: cha}
emblem: heat-haze
traits:
  Death Burst: {use: death burst, dice: 2d4, type: bludgeoning, feet: 5, dc: 10}
attacks:
  - {name: Claw, to_hit: 4, damage: 1d4+2 slashing, reach: 5}
actions:
  Blinding Breath (Recharge 6): >-
    {ft 15} cone: {dc 10} Dex save or blinded through the attacker's next turn.
  Sleep (1/day): It casts sleep (Cha, DC 10).
