# The morning after the siege. 'hp_now' is what each copy had left on the run sheet, and 0 is gone.
# Build the siege, and then this into the same output folder with --changed. reprint.pdf then has
# only the cards to replace, and the siege's own PDFs are kept in replaced/.
system: column

battle:
  name: The Sally at Dawn
  objective: >-
    Burn the Stone Thrower before it finishes the gate. The Watch wins if the Stone Thrower is
    destroyed by the end of round 4, and the Horde if it is not, or if the gate falls first.
  rounds: 4
  players: [City Watch]
  alliances:
    - {name: The Relief, factions: [City Watch, Duke's Column]}
  events:
    1: The Stone Thrower shoots at the gate. The rest of the Horde closes round it.
    2: The Duke's horse comes down the east road.
    3: The smoke draws the Warlord's wyvern, which dives on the nearest riders.
  map:
    size: 36 x 30 in
    features:
      - {kind: road, path: [[15, 0], [18, 9], [18, 30]], width: 3}
      - {kind: road, path: [[18, 14], [27, 16], [36, 15]]}
      - {kind: woods, name: Harrow Wood, at: [5, 10], size: [9, 9], text: Half move and half cover.}
      - {kind: hill, name: Gallows Hill, at: [30, 7], size: [10, 8], text: Half move uphill.}
      - {kind: rough, name: Wreckage, at: [11, 19], size: [8, 4], text: Half move.}
      - kind: wall
        name: Wall and towers
        path: [[0, 27], [15, 27]]
        width: 3
        text: >-
          Block sight. The only way up or down is by stairs inside: a whole move on foot. The top
          has half cover, and is out of reach from below.
      - {kind: wall, path: [[21, 27], [36, 27]], width: 3}
      - {kind: tower, at: [14, 27], size: 4}
      - {kind: tower, at: [22, 27], size: 4}
      - {kind: gate, name: Harrow Gate, at: [18, 27], size: [4, 1]}
    deploy:
      City Watch: {at: [18, 25.5], size: [20, 8]}
      Duke's Lancers: [35, 15]
      Red Horde: {at: [26, 7], size: [18, 10]}
      Stone Thrower: [30, 6]
      Warlord's Wyvern: [8, 1]
  structures:
    - name: Harrow Gate
      faction: City Watch
      ac: 15
      hp: 90
      hp_now: 40
      threshold: 10
      width: 20
      text: Until it falls, no foe or attack passes it. The Watch can, by a wicket, and it stays shut.
  siege:
    - name: Stone Thrower
      faction: Red Horde
      emblem: burning-meteor
      ac: 15
      hp: 100
      area: "{ft 10} radius"
      save: dex
      dc: 13
      damage: 3d10 bludgeoning
      range: 200/800
      text: It shoots in odd rounds, never within {ft 60}, and over walls at any spot that the Horde sees.

factions:
  - {name: City Watch, color: "#27508a", emblem: tower}
  - {name: Red Horde, color: "#962a26", emblem: wolf-head}
  - {name: Duke's Column, color: "#2f6b3c", emblem: lion}

creatures:
  - name: Lancer
    ac: 15
    hp: 4d10+4
    abilities: {str: 15, dex: 14, con: 12, int: 10, wis: 12, cha: 12}
    cr: 1
    saves: [str, con]
    weapons: [lance, longsword]
  - name: Pikeman
    plural: Pikemen
    ac: 16
    hp: 6d8+12
    abilities: {str: 16, dex: 11, con: 14, int: 10, wis: 11, cha: 10}
    cr: 1
    weapons: [pike]
  - name: Bowman
    plural: Bowmen
    ac: 14
    hp: 5d8+5
    abilities: {str: 11, dex: 16, con: 12, int: 10, wis: 13, cha: 10}
    cr: 1
    weapons: [longbow, shortsword]

# Put your players' characters in place of the first four.
leaders:
  - {name: Captain of the Gate, level: 7, cha: 16, saves: {wis: 4, cha: 6}}
  - {name: Master of Horse, level: 7, cha: 14, saves: {wis: 4, cha: 2}}
  - {name: Chaplain of the Watch, level: 7, cha: 12, saves: {wis: 7, cha: 4}, emblem: sun}
  - {name: Warden of the Wall, level: 7, cha: 10, saves: {wis: 3, cha: 0}, emblem: archer}
  - {name: The Red Warlord, base: gladiator}

units:
  - name: Gate Soldiers
    base: knight
    faction: City Watch
    leader: Captain of the Gate
    weapons: [longsword]
    drop: [Leadership, Brave, Parry]
    hp_now: 131
    set: {hp: 200, attacks: {Longsword: {damage: 1d8+2}}}
    flavor: When the gate goes, they are the gate.
  - {name: Harrow Cavalry, base: Lancer, mount: warhorse, faction: City Watch, leader: Master of Horse}
  - name: Guild Pikemen
    base: Pikeman
    faction: City Watch
    leader: Chaplain of the Watch
    emblem: halberd
    hp_now: 70
    reactions:
      Set Pikes: When cavalry charges it, it attacks the cavalry first.
  - {name: Wall Archers, base: Bowman, faction: City Watch, leader: Warden of the Wall}
  - name: Town Militia
    base: guard
    faction: City Watch
    copies: 2
    hp_now: [0, 19]
    flavor: Bakers until Tuesday.
  - {name: Duke's Lancers, base: Lancer, mount: warhorse, faction: Duke's Column, copies: 3, arrives: 2}

  - {name: Horde Reavers, base: orc, faction: Red Horde, rank: veteran, copies: 4, hp_now: [0, 22, 60, 41]}
  - {name: Gatebreakers, base: ogre, faction: Red Horde, rank: veteran, copies: 2, hp_now: [0, 160]}
  - {name: Horde Bowmen, base: hobgoblin, faction: Red Horde, weapons: [longbow, shortsword], rank: veteran, copies: 2, hp_now: [0, 55]}
  - {name: Wolf Riders, base: goblin, mount: worg, faction: Red Horde, rank: veteran}
  - name: Red Guard
    base: berserker
    faction: Red Horde
    rank: veteran
    leader: The Red Warlord
    hp_now: 290
    flavor: They go in last, so as to be seen.
  - {name: Warlord's Wyvern, base: wyvern, solo: true, faction: Red Horde, arrives: 3}
