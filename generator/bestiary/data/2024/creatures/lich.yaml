name: Lich
size: medium
type: undead
tag: wizard
alignment: neutral evil
ac: 20
hp: 315
hit_dice: 42d8+126
speed: 30
initiative: 17
abilities: {str: 11, dex: 16, con: 16, int: 21, wis: 14, cha: 16}
cr: 21
saves: {dex: 10, con: 10, int: 12, wis: 9}
skills: {arcana: 19, history: 12, insight: 9, perception: 9}
senses: {truesight: 120}
languages: all
resistances: [cold, lightning]
immunities: [necrotic, poison]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
spellcasting: {ability: int}
emblem: death-skull
traits:
  Legendary Resistance (4/day): {use: legendary resistance with a lair}
  Spirit Jar: >-
    Destroyed while it has a spirit jar, it returns to its lair in 1d10 days and regains all HP.
  Spellcasting:
    use: spellcasting
    figures: Int, DC 20
    spells: >-
      At will: detect magic, detect thoughts, dispel magic, fireball (level 5), invisibility,
      lightning bolt (level 5), mage hand, prestidigitation. 2/day each: animate dead, dimension
      door, plane shift. 1/day each: chain lightning, finger of death, power word kill, scrying
multiattack:
  Eldritch Burst: 3
  text: {use: any mix, count: Three, first: Eldritch Burst, second: Paralyzing Touch}
attacks:
  - {name: Eldritch Burst, to_hit: 12, damage: 4d12+5 force, reach: 5, range: 120}
  - name: Paralyzing Touch
    to_hit: 12
    damage: 3d6+5 cold
    reach: 5
    on_hit: The target is paralyzed until the attacker's next turn.
reactions:
  Protective Magic: {use: protective magic}
legendary_actions:
  Deathly Teleport: >-
    It jumps by magic to a free space it sees within {ft 60}. All within {ft 10} of where it stood
    take {damage 2d10 area} necrotic damage.
  Disrupt Life: >-
    Non-undead within {ft 20} take {damage 9d6 area} necrotic damage ({dc 20} Con save for half).
    Once a round.
  Frightening Gaze: It casts fear. Once a round.
