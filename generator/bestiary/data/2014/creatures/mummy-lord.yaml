name: Mummy Lord
size: medium
type: undead
alignment: lawful evil
ac: 17
armor: natural armor
hp: 97
hit_dice: 13d8+39
speed: 20
abilities: {str: 18, dex: 10, con: 17, int: 11, wis: 18, cha: 16}
cr: 15
saves: {con: 8, int: 5, wis: 9, cha: 8}
skills: {history: 5, religion: 5}
senses: {darkvision: 60}
languages: the languages it knew in life
immunities: [necrotic, poison, "bludgeoning, piercing, and slashing from nonmagical attacks"]
vulnerabilities: [fire]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
spellcasting: {ability: wis, level: 10}
emblem: pyramids
traits:
  Magic Resistance: {use: magic resistance}
  Rejuvenation: >-
    Destroyed while its heart is whole, it returns beside that in 24 hours and regains all HP.
  Spellcasting:
    use: spellcasting
    level: 10
    class: cleric
    figures: Wis, DC 17, +9 to hit
    spells: >-
      Cantrips: sacred flame, thaumaturgy. 1st (4 slots): command, guiding bolt, shield of faith.
      2nd (3): hold person, silence, spiritual weapon. 3rd (3): animate dead, dispel magic. 4th (3):
      divination, guardian of faith. 5th (2): contagion, insect plague. 6th (1): harm
multiattack: {Rotting Fist: 1, text: Dreadful Glare and Rotting Fist.}
attacks:
  - name: Rotting Fist
    to_hit: 9
    damage: 3d6+4 bludgeoning
    reach: 5
    plus: [6d6 necrotic]
    on_hit: {use: mummy rot, dc: 16, dice: 3d6}
actions:
  Dreadful Glare: >-
    A creature within {ft 60}, in mutual sight, makes a {dc 16} Wis save or is frightened through
    the glarer's next turn, and paralyzed too on a failure by 5 or more. Success: immune to the
    glares of all mummies and mummy lords for 24 hours.
legendary_actions:
  Attack: One Rotting Fist attack, or Dreadful Glare.
  Blinding Dust: All within {ft 5} make a {dc 16} Con save or are blinded through their next turn.
  Blasphemous Word (Costs 2 Actions): >-
    Non-undead within {ft 10} who hear it make a {dc 16} Con save or are stunned through its next
    turn.
  Channel Negative Energy (Costs 2 Actions): >-
    Through its next turn, nobody within {ft 60} can heal, whatever lies between.
  Whirlwind of Sand (Costs 2 Actions): >-
    It moves up to {ft 60} as whirling sand, with its gear. On the way, nothing can hurt, grapple,
    petrify, topple, restrain or stun it.
