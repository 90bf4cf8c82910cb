# Words in names that bear on which figure is drawn, besides the figures' own names.

# "Swarm of Rats" are rats, but a "Knight of the Dragon" is no dragon.
groups: [swarm, pack, flock, herd, school, shoal, horde, band, nest, cloud, pride, plague, host]

# A "Wolf Matriarch" is a wolf, but an "Elephant Seal" is no elephant.
epithets: [
  alpha, broodmother, bull, calf, chief, cow, cub, drone, elder, familiar, hatchling, king, lord,
  matriarch, mother, mount, patriarch, pup, queen, runt, soldier, spawn, spirit, titan, warrior,
  whelp, worker, wyrmling, youngling,
]

# "Orc Slayers" are not orcs.
foes: [bane, catcher, hunter, killer, slayer]

# Units so named are drawn with what they shoot.
shooters: [
  arbalester, archer, bow, bowman, crossbow, crossbowman, gunner, longbow, longbowman, marksman,
  musketeer, sharpshooter, slinger, sniper,
]

# The nearest weapon that is drawn.
weapons:
  axe: battleaxe
  battle axe: battleaxe
  great axe: greataxe
  sword: longsword
  blade: longsword
  long sword: longsword
  short sword: shortsword
  great sword: greatsword
  claymore: greatsword
  katana: scimitar
  cutlass: scimitar
  sabre: scimitar
  saber: scimitar
  falchion: scimitar
  knife: dagger
  hammer: warhammer
  pick: war pick
  morning star: morningstar
  cudgel: club
  tree: greatclub
  scythe: glaive
  poleaxe: halberd
  harpoon: spear
  fork: trident
  bow: longbow
  crossbow: light crossbow
  rifle: musket
  arquebus: musket
  wand: staff

# Armour, by a word of its name. The first that matches counts.
dress:
  plate: [plate, splint]
  mail: [chain, chainmail, mail, breastplate, scale]
  leather: [leather, padded]
  robe: [robe]
