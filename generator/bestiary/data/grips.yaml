# Every weapon that is drawn, under the way that it is held.
swing: [
  battleaxe, club, dagger, dart, flail, handaxe, javelin, light hammer, longsword, mace,
  morningstar, net, rapier, scimitar, shortsword, sickle, sling, war pick, warhammer, whip,
]
thrust: [lance, pike, pitchfork, spear, trident]
heave: [glaive, greataxe, greatclub, greatsword, halberd, maul, quarterstaff]
draw: [longbow, shortbow]
aim: [blowgun, hand crossbow, heavy crossbow, light crossbow, musket, pistol]
cast: [staff]
