# Frozen: every key of format 1. Later releases must read this file as it stands.
format: 1
title: Format One
system: swarm
options: [flanking, map_edge]
print:
  {card: 3x5in, paper: a4, layout: fold, flip: short, back_offset: [1, -2], bleed: true,
   theme: ink, metric: true, only: [Watch]}
factions:
  - {name: Town, color: "#27508a", emblem: tower}
  - Fen
creatures:
  - {name: Sergeant, base: knight, modifiers: {str: 4}, drop: [Parry]}
  - name: Bog Ox
    plural: Bog Oxen
    size: large
    type: beast
    tag: cattle
    alignment: unaligned
    ac: 12
    armor: mud
    hp: 30
    hit_dice: 4d10+8
    speed: {walk: 40, swim: 20}
    abilities: {str: 18, dex: 10, con: 14, int: 2, wis: 10, cha: 4}
    cr: 1
    proficiency: 2
    saves: [con]
    skills: {athletics: 6}
    senses: {darkvision: 30}
    languages: none
    resistances: [cold]
    immunities: [poison]
    vulnerabilities: [fire]
    condition_immunities: [poisoned]
    weapons: []
    attacks:
      - {name: Horn, to_hit: 6, damage: 1d8+4 piercing, plus: [1d4 cold], reach: 5,
         on_hit: "Pushed {ft 10}.", spell: false, recharge: 4-6}
      - {name: Clod, to_hit: 6, damage: 1 bludgeoning, range: 20/60}
    areas:
      - {name: Belch, save: con, dc: 12, area: "{ft 15} cone", damage: 2d6 poison,
         on_success: none, recharge: 5-6, text: It reeks.}
    multiattack: {Horn: 2, text: Two Horn attacks.}
    traits: {Trample: "An extra {damage 1d6 melee}, and a {dc 12} save."}
    actions: {Wallow: It wallows.}
    bonus_actions: {Snort: It snorts.}
    reactions: {Kick: It kicks.}
    legendary_actions: {Loom: It looms.}
    emblem: tower
    source: Format One
    license: MIT
leaders:
  - {name: Reeve, level: 9, wis: 12, cha: 16, saves: {cha: 7}, feats: [commander], ac: 17, hp: 60,
     speed: 30, faction: Town, emblem: crown, flavor: Tired.}
  - {name: Drover, base: bandit, proficiency: 3}
units:
  - {name: Watch, base: guard, count: 8, copies: 2, faction: Town, leader: Reeve}
  - name: Herd
    base: Bog Ox
    faction: Fen
    leader: Drover
    multiattack: true
    arrives: 2
    secret: true
    disguise: Watch
    drop: [Wallow]
    traits: {Slow: It dawdles.}
    actions: {Graze: It grazes.}
    bonus_actions: {Low: It lows.}
    reactions: {Flick: It flicks.}
    emblem: skull
    art: {file: ox.svg, focus: top, artist: Muster}
    flavor: Moo.
    set:
      {hp: 160, ac: 13, armor: more mud, speed: 35, size: huge, tag: herd, alignment: neutral,
       abilities: {wis: 12}, saves: {wis: 5}, skills: {stealth: 1}, cr: 9, morale: 4,
       attacks: {Horn: {name: Gores, to_hit: 9, damage: 6d8+8, damage_at_half: 2d8+8, reach: 10},
                 Clod: {dc: 15, range: 30/90}}}
  - {system: column, base: Sergeant, mount: warhorse, weapons: [lance], set: {move: 14}}
battle:
  name: The Ford
  objective: Hold it.
  rounds: 3
  players: [Town]
  events: {2: Rain.}
  siege:
    - {name: Ballista, faction: Town, ac: 15, hp: 50, to_hit: 6, damage: 3d10 piercing,
       range: 120/480, copies: 2, text: Slow to load.}
