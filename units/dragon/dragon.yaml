# The 2024 bestiary, with a solo, ranks, ancestries and spells.
title: The Cinder Throne
edition: 2024

factions:
  - {name: Hearthguard, color: "#2b6a8f", emblem: anvil}
  - {name: Cinder Host, color: "#b3361f", emblem: fire}

leaders:
  - name: Thane Odda Greyvein
    base: knight                      # she keeps all that a knight can do
    ancestry: dwarf
    cha: 16
    feats: [commander]
    traits:
      Hold the Line: Units within {ft 30} of her cannot be pushed.
  - name: Ilvane the Lantern
    faction: Hearthguard
    level: 7
    ancestry: elf
    ac: 15
    hp: 38
    abilities: {dex: 14, int: 18}
    saves: [wis]
    mount: pegasus
    spells: [ray of frost, ice storm]
  - {name: Skarn Ashtongue, faction: Cinder Host, base: hobgoblin captain}

units:
  - base: guard                       # these four keys are the whole unit, and name it too
    ancestry: dwarf
    rank: veteran
    weapons: [heavy crossbow]
    faction: Hearthguard
    leader: Thane Odda Greyvein
    copies: 2
  - name: Lantern Circle
    base: priest acolyte
    ancestry: elf
    count: 6
    spells: [sacred flame, guiding bolt]   # a cantrip is a volley; a spell of a level has boxes to tick
    drop: [mace, radiant flame]
    faction: Hearthguard
    flavor: They sing the dawn up, and throw it.
  - name: Shire Levy
    base: commoner
    ancestry: halfling
    rank: levy
    weapons: [sling, spear]
    faction: Hearthguard
  - name: Vharoth the Cinder King
    base: adult red dragon
    solo: true                        # one creature as it is, legendary actions and all
    faction: Cinder Host
  - name: Ashscale Guard
    base: warrior infantry
    ancestry: red dragonborn
    rank: elite
    weapons: [glaive]
    faction: Cinder Host
    leader: Skarn Ashtongue
  - {name: Tunnel Rats, base: kobold warrior, faction: Cinder Host, copies: 3}
