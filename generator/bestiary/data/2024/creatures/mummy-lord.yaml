name: Mummy Lord
size: medium
type: undead
tag: cleric
alignment: lawful evil
ac: 17
hp: 187
hit_dice: 25d8+75
speed: 30
initiative: 10
abilities: {str: 18, dex: 10, con: 17, int: 11, wis: 19, cha: 16}
cr: 15
saves: {int: 5, wis: 9}
skills: {history: 5, perception: 9, religion: 5}
senses: {truesight: 60}
languages: Common and three more
immunities: [necrotic, poison]
vulnerabilities: [fire]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
spellcasting: {ability: wis}
emblem: pyramids
traits:
  Legendary Resistance (3/day): {use: legendary resistance with a lair}
  Magic Resistance: {use: magic resistance}
  Undead Restoration: >-
    Destroyed, it returns to its lair in 24 hours and regains all HP, unless its heart is broken (AC
    17, 10 HP, hurt only by fire).
  Spellcasting:
    use: spellcasting
    figures: Wis, DC 17, +9 to hit; no materials
    spells: >-
      At will: dispel magic, thaumaturgy. 1/day each: animate dead, harm, insect plague (level 7)
multiattack:
  Rotting Fist: 1
  text: Rotting Fist or Channel Negative Energy, then Dreadful Glare.
attacks:
  - name: Rotting Fist
    to_hit: 9
    damage: 2d10+4 bludgeoning
    reach: 5
    plus: [3d6 necrotic]
    on_hit: >-
      Cursed: the target cannot heal, long rests do it no good, and max HP falls by 3d6 every 24
      hours. Anyone this drops to 0 HP crumbles to dust.
  - {name: Channel Negative Energy, to_hit: 9, damage: 6d6+4 necrotic, range: 60, ability: wis}
areas:
  - name: Dreadful Glare
    save: wis
    dc: 17
    area: one creature within {ft 60}
    damage: 6d6+4 psychic
    on_success: none
    text: "Failure: also paralyzed through the glarer's next turn."
reactions:
  Whirlwind of Sand: >-
    +2 AC against one hit, and it jumps by magic to a free space it sees within {ft 60}. Those it
    chooses within {ft 5} of there are blinded through its next turn.
legendary_actions:
  Dread Command: {use: cast command}
  Glare: It uses Dreadful Glare. Once a round.
  Necrotic Strike: "One attack: Rotting Fist or Channel Negative Energy."
