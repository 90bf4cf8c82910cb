name: Lich
size: medium
type: undead
alignment: any evil alignment
ac: 17
armor: natural armor
hp: 135
hit_dice: 18d8+54
speed: 30
abilities: {str: 11, dex: 16, con: 16, int: 20, wis: 14, cha: 16}
cr: 21
saves: {con: 10, int: 12, wis: 9}
skills: {arcana: 18, history: 12, insight: 9, perception: 9}
senses: {truesight: 120}
languages: Common and up to five more
resistances: [cold, lightning, necrotic]
immunities: [poison, "bludgeoning, piercing, and slashing from nonmagical attacks"]
condition_immunities: [charmed, exhaustion, frightened, paralyzed, poisoned]
spellcasting: {ability: int, level: 18}
emblem: death-skull
traits:
  Legendary Resistance (3/day): {use: legendary resistance}
  Rejuvenation: >-
    Destroyed while it has a phylactery, it returns beside that in 1d10 days and regains all HP.
  Spellcasting:
    use: spellcasting
    level: 18
    class: wizard
    figures: Int, DC 20, +12 to hit
    spells: >-
      Cantrips: mage hand, prestidigitation, ray of frost. 1st (4 slots): detect magic, magic
      missile, shield, thunderwave. 2nd (3): acid arrow, detect thoughts, invisibility, mirror
      image. 3rd (3): animate dead, counterspell, dispel magic, fireball. 4th (3): blight, dimension
      door. 5th (3): cloudkill, scrying. 6th (1): disintegrate, globe of invulnerability. 7th (1):
      finger of death, plane shift. 8th (1): dominate monster, power word stun. 9th (1): power word
      kill
  Turn Resistance: Advantage on saves against being turned.
attacks:
  - name: Paralyzing Touch
    to_hit: 12
    damage: 3d6 cold
    reach: 5
    spell: true
    on_hit: "{dc 18} Con save or paralyzed for 1 minute (save again after each turn)."
legendary_actions:
  Cantrip: One cantrip.
  Paralyzing Touch (Costs 2 Actions): One Paralyzing Touch attack.
  Frightening Gaze (Costs 2 Actions): >-
    A creature it sees within {ft 10} makes a {dc 18} Wis save or is frightened for 1 minute (save
    again after each turn), then immune for 24 hours, as on a success.
  Disrupt Life (Costs 3 Actions): >-
    The living within {ft 20} take {damage 6d6 area} necrotic damage ({dc 18} Con save for half).
