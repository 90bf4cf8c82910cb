minotaur: {ground: ruins, hands: true, weapon: greataxe}
centaur: {hands: true, weapon: pike}
harpy: {ground: shore, floats: true}
werewolf: {ground: forest, names: [lycanthrope, wolfman]}
werebear: {ground: forest}
wereboar: {ground: forest, hands: true, weapon: maul}
wererat: {ground: ruins, hands: true, weapon: shortsword, names: [ratfolk, ratman]}
weretiger: {ground: forest, names: [catfolk]}
rakshasa: {ground: ruins}
merfolk: {ground: water, floats: true, hands: true, weapon: trident, names: [mermaid, merman, siren, triton]}
merrow: {ground: water, floats: true, hands: true, weapon: spear}
sahuagin: {ground: shore, hands: true, weapon: trident, names: [fishfolk, fishman, sea devil]}
grimlock: {ground: cave, hands: true, weapon: club}
yeti: {ground: snow, names: [abominable snowman]}
