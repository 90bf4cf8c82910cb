warhorse:
  names: [war horse, steed, charger, destrier]
horse:
  names: [riding horse, stallion, mare, courser, palfrey, mustang]
draft-horse:
  names: [draught horse, carthorse]
pony: {ground: hills}
mule:
  ground: hills
  names: [donkey]
camel:
  ground: desert
  names: [dromedary]
unicorn: {ground: forest}
pegasus:
  ground: sky
  floats: true
  names: [pegasi, winged horse]
nightmare: {ground: fire}
skeletal-horse:
  ground: graves
  names: [warhorse skeleton, horse skeleton, skeleton horse, skeletal warhorse, skeletal steed]
griffon:
  ground: hills
  names: [griffin, gryphon]
hippogriff:
  ground: hills
  names: [hippogryph]
