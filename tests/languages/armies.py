"""A battle with hardly a word of the user's own."""

BATTLE = """\
title: Xandria
factions: [{name: Aldor}, {name: Morgul}]
leaders:
  - {name: Mira, base: knight, faction: Aldor, feats: [commander, charge leader]}
  - {name: Tor, level: 5, cha: 16, faction: Aldor, ancestry: dwarf}
  - {name: Zul, base: mage, faction: Morgul}
units:
  - {base: guard, faction: Aldor, copies: 2, leader: Mira, rank: veteran, ancestry: dwarf}
  - {base: scout, faction: Aldor, multiattack: true}
  - {base: knight, mount: warhorse, faction: Aldor, arrives: 2}
  - {base: acolyte, faction: Aldor}
  - {base: zombie, faction: Morgul, hp_now: 40}
  - {base: ghoul, faction: Morgul, secret: true}
  - {base: hell hound, faction: Morgul}
  - {base: young red dragon, solo: true, faction: Morgul, arrives: 3}
  - {base: vampire, solo: true, faction: Morgul, arrives: 5}
battle:
  name: Xandria
  players: [Aldor]
  siege:
    - {name: Ballista, faction: Aldor, ac: 15, hp: 50, to_hit: 6, damage: 3d10, range: 120/480}
  structures: [{name: Porta, faction: Aldor, ac: 15, hp: 60, threshold: 5}]
  map:
    size: 36x24
    features: [{kind: hill, at: "10, 10", size: 6x4, secret: true}]
    deploy: {Aldor: south, Morgul: north}
"""
