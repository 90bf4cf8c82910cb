# The species of SRD 5.2.1 (CC-BY-4.0), at level 1, with the traits that matter in a fight.
# `kinds` are lineages, and give only what differs. `also` lists other words for one.
# This SRD ties no language to a species, so each has Common and the one named after it.
Dragonborn:
  size: medium
  speed: 30
  senses: {darkvision: 60}
  languages: Common, Draconic
  # With no color named, they are red.
  resistances: [fire]
  breath:
    name: Breath Weapon
    save: dex
    area: {shape: cone, feet: 15}
    damage: 1d10 fire
    recharge: 2/day
  kinds:
    Black Dragonborn: {resistances: [acid], breath: {damage: 1d10 acid}}
    Blue Dragonborn: {resistances: [lightning], breath: {damage: 1d10 lightning}}
    Brass Dragonborn: {resistances: [fire], breath: {damage: 1d10 fire}}
    Bronze Dragonborn: {resistances: [lightning], breath: {damage: 1d10 lightning}}
    Copper Dragonborn: {resistances: [acid], breath: {damage: 1d10 acid}}
    Gold Dragonborn: {resistances: [fire], breath: {damage: 1d10 fire}}
    Green Dragonborn: {resistances: [poison], breath: {damage: 1d10 poison}}
    Red Dragonborn: {resistances: [fire], breath: {damage: 1d10 fire}}
    Silver Dragonborn: {resistances: [cold], breath: {damage: 1d10 cold}}
    White Dragonborn: {resistances: [cold], breath: {damage: 1d10 cold}}
Dwarf:
  also: [dwarves, dwarfs, dwarven, dwarvish]
  size: medium
  speed: 30
  senses: {darkvision: 120}
  languages: Common, Dwarvish
  resistances: [poison]
  traits:
    Dwarven Resilience: Advantage on saves against being poisoned.
  bonus_actions:
    Stonecunning (2/day): On stone, it has tremorsense to {ft 60} for 10 minutes.
Elf:
  also: [elves, elven, elvish]
  size: medium
  speed: 30
  senses: {darkvision: 60}
  languages: Common, Elvish
  skills: [perception]
  traits:
    Fey Ancestry: Advantage on saves against being charmed; immune to magical sleep.
  kinds:
    Drow: {senses: {darkvision: 120}}
    High Elf: {also: [high elves]}
    Wood Elf: {also: [wood elves], speed: 35}
Gnome:
  also: [gnomes, gnomish]
  size: small
  speed: 30
  senses: {darkvision: 60}
  languages: Common, Gnomish
  traits:
    Gnomish Cunning: Advantage on Int, Wis and Cha saves.
  kinds:
    Forest Gnome: {also: [forest gnomes]}
    Rock Gnome: {also: [rock gnomes]}
Goliath:
  also: [goliaths]
  size: medium
  speed: 35
  languages: Common, Giant
  traits:
    Powerful Build: Advantage on checks to escape a grapple.
  kinds:
    Cloud Goliath:
      bonus_actions:
        Cloud's Jaunt (2/day): It teleports to a free space it sees within {ft 30}.
    Fire Goliath:
      traits:
        Fire's Burn (2/day): A hit deals an extra {damage 1d10} fire damage.
    Frost Goliath:
      traits:
        Frost's Chill (2/day): >-
          A hit deals an extra {damage 1d6} cold damage, and slows the target by {ft 10} for a round.
    Hill Goliath:
      traits:
        Hill's Tumble (2/day): A hit knocks a Large or smaller target prone.
    Stone Goliath:
      reactions:
        Stone's Endurance (2/day): Damage just dealt to it falls by 1d12 + Con.
    Storm Goliath:
      reactions:
        Storm's Thunder (2/day): One who hurts it from within {ft 60} takes {damage 1d8 area} thunder damage.
Halfling:
  also: [halflings]
  size: small
  speed: 30
  languages: Common, Halfling
  traits:
    Brave: Advantage on saves against being frightened.
    Halfling Nimbleness: Larger creatures do not block its way.
    Luck: It rerolls a natural 1 on an attack, check or save, once.
    Naturally Stealthy: It can Hide behind a larger creature.
Human:
  also: [humans]
  size: medium
  speed: 30
  languages: Common
  traits:
    Resourceful (1/day): It rerolls any one die.
Orc:
  also: [orcs, orcish]
  size: medium
  speed: 30
  senses: {darkvision: 120}
  languages: Common, Orc
  traits:
    Relentless Endurance (1/day): Dropped to 0 HP but not slain, it stays at 1.
  bonus_actions:
    Adrenaline Rush (2/rest): It Dashes, and gains 2 temporary HP if it can have any.
Tiefling:
  also: [tieflings]
  size: medium
  speed: 30
  senses: {darkvision: 60}
  languages: Common, Infernal
  # With no legacy named, it is the infernal one.
  resistances: [fire]
  kinds:
    Abyssal Tiefling: {resistances: [poison]}
    Chthonic Tiefling: {resistances: [necrotic]}
    Infernal Tiefling: {resistances: [fire]}
