# For creatures that are near nothing else: a stranger is built like a person, and a lurker is not.
stranger:
  hands: true
  dress: leather
  kin:
    undead stranger: {ground: graves, colors: {skin: "#c9c8b4", eye: "#7fe8ff"}}
    fiend stranger: {ground: fire, facts: [horned], colors: {skin: "#b8423c", garb: "#4a2a34"}}
    celestial stranger: {ground: sky, facts: [haloed], colors: {skin: "#f0d48a", garb: "#f4efe2", eye: "#ffffff"}}
    fey stranger: {ground: forest, facts: [antlers, hatted], colors: {skin: "#9ab878", garb: "#44684a"}}
    construct stranger: {ground: ruins, dress: plate, colors: {garb: "#8792a0", eye: "#7fe8ff"}}
lurker:
  ground: forest
  kin:
    flying lurker: {ground: hills, facts: [winged]}
    swimming lurker: {ground: water, facts: [finned, smooth], colors: {skin: "#33566a", belly: "#4a8090"}}
    aberration lurker: {ground: cave, facts: [tentacled, smooth], colors: {skin: "#5c3f70", belly: "#86589a"}}
    plant lurker: {facts: [leafy], colors: {skin: "#44583a", belly: "#6f9a44"}}
    fiend lurker: {ground: fire, facts: [horned], colors: {skin: "#6a2c34"}}
    undead lurker: {ground: graves, colors: {skin: "#59626a", eye: "#7fe8ff"}}
    celestial lurker: {ground: sky, facts: [winged], colors: {skin: "#e8dcb8", wing: "#fffaf0"}}
    construct lurker: {ground: ruins, facts: [smooth], colors: {skin: "#7d8794", eye: "#7fe8ff"}}
    elemental lurker: {ground: hills, facts: [leafy], colors: {skin: "#5d6680", belly: "#a8d8e8"}}
