name: Solar
size: large
type: celestial
tag: angel
alignment: lawful good
ac: 21
hp: 297
hit_dice: 22d10+176
speed: {walk: 50, fly: 150, hover: true}
initiative: 20
abilities: {str: 26, dex: 22, con: 26, int: 25, wis: 25, cha: 30}
cr: 21
skills: {perception: 14}
senses: {truesight: 120}
languages: all, telepathy {ft 120}
immunities: [poison, radiant]
condition_immunities: [charmed, exhaustion, frightened, poisoned]
spellcasting: {ability: cha}
emblem: angel-wings
traits:
  Divine Awareness: {use: divine awareness}
  Exalted Restoration: {use: exalted restoration}
  Legendary Resistance (4/day): {use: legendary resistance}
  Magic Resistance: {use: magic resistance}
  Spellcasting:
    use: spellcasting
    figures: Cha, DC 25; no materials
    spells: >-
      At will: detect evil and good. 1/day each: commune, control weather, dispel evil and good,
      resurrection
multiattack: {Flying Sword: 2, text: Two Flying Sword attacks. Slaying Bow may replace one.}
attacks:
  - name: Flying Sword
    to_hit: 15
    damage: 4d6+8 slashing
    reach: 10
    range: 120
    plus: [8d8 radiant]
    on_hit: A thrown sword flies back.
areas:
  - name: Slaying Bow
    save: dex
    dc: 21
    area: one creature within {ft 600}
    damage: 4d8+6 piercing plus 8d8 radiant
    on_success: none
    text: Failure kills a target at 100 HP or fewer.
bonus_actions:
  Divine Aid (3/day): It casts cure wounds (level 2), lesser restoration or remove curse.
legendary_actions:
  Blinding Gaze: >-
    A creature it sees within {ft 120} makes a {dc 25} Con save or is blinded for 1 minute. Once a
    round.
  Radiant Teleport: >-
    It jumps by magic to a free space it sees within {ft 60}. All within {ft 10} of there take
    {damage 2d10 area} radiant damage ({dc 25} Dex save for half).
