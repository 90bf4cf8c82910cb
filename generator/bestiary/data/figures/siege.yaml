# `shot` is what its attack is called. The names are in every language that Muster prints.
ballista:
  names: [bolt thrower, springald, balliste, ballisten, speerschleuder, baliste, balista]
  shot: Bolt
catapult: {names: [mangonel, onager, katapult, catapulte, catapulta], shot: Stone}
trebuchet: {names: [tribok, blide, trébuchet, trabuquete, fundíbulo], shot: Great Stone}
cannon:
  names: [bombard, mortar, gun, culverin, kanone, kanonen, mörser, bombarde, canon, cañón, cañones]
  shot: Cannonball
ram: {names: [battering ram, rammbock, ramme, bélier, ariete], shot: Ram}
siege-tower: {names: [tower, belfry, belagerungsturm, beffroi, tour, torre], shot: Assault}
cauldron:
  ground: ruins
  names: [boiling oil, oil, kessel, öl, chaudron, huile, caldero, aceite]
  shot: Pour
