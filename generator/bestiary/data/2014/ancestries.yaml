# The races of SRD 5.1 (CC-BY-4.0), at level 1, with the traits that matter in a fight.
# `kinds` are subraces, and give only what differs. `also` lists other words for one.
Dragonborn:
  size: medium
  speed: 30
  languages: Common, Draconic
  # With no color named, they are red.
  resistances: [fire]
  breath:
    name: Breath Weapon
    save: dex
    area: {shape: cone, feet: 15}
    damage: 2d6 fire
    recharge: 1/rest
  kinds:
    Black Dragonborn:
      resistances: [acid]
      breath: {save: dex, area: {shape: line, feet: 30}, damage: 2d6 acid}
    Blue Dragonborn:
      resistances: [lightning]
      breath: {save: dex, area: {shape: line, feet: 30}, damage: 2d6 lightning}
    Brass Dragonborn:
      resistances: [fire]
      breath: {save: dex, area: {shape: line, feet: 30}, damage: 2d6 fire}
    Bronze Dragonborn:
      resistances: [lightning]
      breath: {save: dex, area: {shape: line, feet: 30}, damage: 2d6 lightning}
    Copper Dragonborn:
      resistances: [acid]
      breath: {save: dex, area: {shape: line, feet: 30}, damage: 2d6 acid}
    Gold Dragonborn:
      resistances: [fire]
      breath: {save: dex, area: {shape: cone, feet: 15}, damage: 2d6 fire}
    Green Dragonborn:
      resistances: [poison]
      breath: {save: con, area: {shape: cone, feet: 15}, damage: 2d6 poison}
    Red Dragonborn:
      resistances: [fire]
      breath: {save: dex, area: {shape: cone, feet: 15}, damage: 2d6 fire}
    Silver Dragonborn:
      resistances: [cold]
      breath: {save: con, area: {shape: cone, feet: 15}, damage: 2d6 cold}
    White Dragonborn:
      resistances: [cold]
      breath: {save: con, area: {shape: cone, feet: 15}, damage: 2d6 cold}
Dwarf:
  also: [dwarves, dwarfs, dwarven, dwarvish]
  size: medium
  speed: 25
  senses: {darkvision: 60}
  languages: Common, Dwarvish
  resistances: [poison]
  traits:
    Dwarven Resilience: Advantage on saves against poison.
  kinds:
    Hill Dwarf: {also: [hill dwarves]}
Elf:
  also: [elves, elven, elvish]
  size: medium
  speed: 30
  senses: {darkvision: 60}
  languages: Common, Elvish
  skills: [perception]
  traits:
    Fey Ancestry: {use: fey ancestry}
  kinds:
    High Elf: {also: [high elves]}
Gnome:
  also: [gnomes, gnomish]
  size: small
  speed: 25
  senses: {darkvision: 60}
  languages: Common, Gnomish
  traits:
    Gnome Cunning: {use: gnome cunning}
  kinds:
    Rock Gnome: {also: [rock gnomes]}
Half-Elf:
  also: [half-elves, half-elven]
  size: medium
  speed: 30
  senses: {darkvision: 60}
  languages: Common, Elvish
  traits:
    Fey Ancestry: {use: fey ancestry}
Half-Orc:
  also: [half-orcs]
  size: medium
  speed: 30
  senses: {darkvision: 60}
  languages: Common, Orc
  skills: [intimidation]
  traits:
    Relentless Endurance (1/day): Dropped to 0 HP but not slain, it stays at 1.
    Savage Attacks: A critical hit with a melee weapon adds one more of its dice.
Halfling:
  also: [halflings]
  size: small
  speed: 25
  languages: Common, Halfling
  traits:
    Brave: {use: brave}
    Halfling Nimbleness: Larger creatures do not block its way.
    Lucky: It rerolls a natural 1 on an attack, check or save, once.
  kinds:
    Lightfoot Halfling:
      also: [lightfoot, lightfoot halflings]
      traits:
        Naturally Stealthy: It can Hide behind a larger creature.
Human:
  also: [humans]
  size: medium
  speed: 30
  languages: Common
Tiefling:
  also: [tieflings]
  size: medium
  speed: 30
  senses: {darkvision: 60}
  languages: Common, Infernal
  resistances: [fire]
