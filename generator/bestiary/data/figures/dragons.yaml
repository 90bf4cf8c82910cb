# A colour is also a fact, which chooses the horns and the breath.
dragon:
  ground: hills
  facts: [red]
  names: [wyrm, drake]
  kin:
    red dragon:
      ground: fire
      facts: [red]
      colours: &red {skin: "#c0362a", belly: "#f4c470", wing: "#ea7c3a", hair: "#5a1c22", glow: "#ff9a1e"}
    black dragon:
      ground: swamp
      facts: [black]
      colours: &black {skin: "#3d3a48", belly: "#9a9880", wing: "#62705a", hair: "#24222c", glow: "#a8e04a"}
    blue dragon:
      ground: desert
      facts: [blue]
      colours: &blue {skin: "#2f68c0", belly: "#e8d8a0", wing: "#6aa8e0", hair: "#1e3468", glow: "#fff07a"}
    green dragon:
      ground: forest
      facts: [green]
      colours: &green {skin: "#3f8f44", belly: "#d8e090", wing: "#8ac050", hair: "#24502e", glow: "#c0d85a"}
    white dragon:
      ground: snow
      facts: [white]
      colours: &white {skin: "#e8f0f6", belly: "#b8d0e4", wing: "#a8cce8", hair: "#7f9cbc", glow: "#a8e4ff"}
    brass dragon:
      ground: desert
      facts: [brass]
      colours: &brass {skin: "#cfa850", belly: "#f6e6b0", wing: "#d8824a", hair: "#8f6a2c", glow: "#ff9a1e"}
    bronze dragon:
      ground: shore
      facts: [bronze]
      colours: &bronze {skin: "#9a7038", belly: "#e0c888", wing: "#4f9a88", hair: "#4a4028", glow: "#bfefff"}
    copper dragon:
      ground: hills
      facts: [copper]
      colours: &copper {skin: "#c86c3c", belly: "#f4c8a0", wing: "#5ab8a0", hair: "#7a3c24", glow: "#a8e04a"}
    gold dragon:
      ground: ruins
      facts: [gold]
      colours: &gold {skin: "#f2bc2a", belly: "#fff0b8", wing: "#f8d868", hair: "#b0741c", glow: "#ff8a1e"}
    silver dragon:
      ground: snow
      facts: [silver]
      colours: &silver {skin: "#aab6c6", belly: "#f0f4f8", wing: "#7f90b8", hair: "#5a6884", glow: "#c8f0ff"}
    ancient red dragon: {ground: fire, facts: [red, ancient], colours: *red}
    ancient black dragon: {ground: ruins, facts: [black, ancient], colours: *black}
    ancient blue dragon: {ground: desert, facts: [blue, ancient], colours: *blue}
    ancient green dragon: {ground: forest, facts: [green, ancient], colours: *green}
    ancient white dragon: {ground: snow, facts: [white, ancient], colours: *white}
    ancient brass dragon: {ground: desert, facts: [brass, ancient], colours: *brass}
    ancient bronze dragon: {ground: shore, facts: [bronze, ancient], colours: *bronze}
    ancient copper dragon: {ground: hills, facts: [copper, ancient], colours: *copper}
    ancient gold dragon: {ground: ruins, facts: [gold, ancient], colours: *gold}
    ancient silver dragon: {ground: snow, facts: [silver, ancient], colours: *silver}
young-dragon:
  ground: hills
  facts: [red]
  kin:
    young red dragon: {ground: fire, facts: [red], colours: *red}
    young black dragon: {ground: swamp, facts: [black], colours: *black}
    young blue dragon: {ground: desert, facts: [blue], colours: *blue}
    young green dragon: {ground: forest, facts: [green], colours: *green}
    young white dragon: {ground: snow, facts: [white], colours: *white}
    young brass dragon: {ground: desert, facts: [brass], colours: *brass}
    young bronze dragon: {ground: shore, facts: [bronze], colours: *bronze}
    young copper dragon: {ground: hills, facts: [copper], colours: *copper}
    young gold dragon: {ground: ruins, facts: [gold], colours: *gold}
    young silver dragon: {ground: snow, facts: [silver], colours: *silver}
dragon-wyrmling:
  ground: cave
  facts: [red, wyrmling]
  names: [wyrmling, dragon hatchling, dragon whelp]
  kin:
    red dragon wyrmling: {ground: fire, facts: [red, wyrmling], colours: *red}
    black dragon wyrmling: {ground: ruins, facts: [black, wyrmling], colours: *black}
    blue dragon wyrmling: {ground: desert, facts: [blue, wyrmling], colours: *blue}
    green dragon wyrmling: {ground: forest, facts: [green, wyrmling], colours: *green}
    white dragon wyrmling: {ground: snow, facts: [white, wyrmling], colours: *white}
    brass dragon wyrmling: {ground: desert, facts: [brass, wyrmling], colours: *brass}
    bronze dragon wyrmling: {ground: shore, facts: [bronze, wyrmling], colours: *bronze}
    copper dragon wyrmling: {ground: hills, facts: [copper, wyrmling], colours: *copper}
    gold dragon wyrmling: {ground: ruins, facts: [gold, wyrmling], colours: *gold}
    silver dragon wyrmling: {ground: snow, facts: [silver, wyrmling], colours: *silver}
wyvern: {ground: hills}
pseudodragon: {ground: ruins, facts: [wyrmling], names: [faerie dragon]}
dragon-turtle: {ground: water, floats: true}
