ankheg: {}
basilisk: {ground: ruins}
behir: {ground: cave}
bulette: {ground: hills, names: [land shark, landshark]}
chimera: {ground: hills, names: [chimaera]}
darkmantle: {ground: cave, floats: true}
gorgon: {}
hydra: {ground: swamp}
kraken: {ground: shore}
manticore: {ground: hills}
mimic: {ground: ruins}
purple-worm: {ground: desert, names: [sandworm, sand worm]}
remorhaz: {ground: snow}
roc: {ground: sky, floats: true}
roper: {ground: cave}
rust-monster: {ground: cave}
tarrasque: {ground: ruins}
sphinx:
  ground: desert
  names: [gynosphinx, sphinx of lore]
  kin:
    androsphinx: {facts: [bearded], names: [sphinx of valor]}
