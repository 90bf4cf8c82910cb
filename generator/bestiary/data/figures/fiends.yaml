imp: {ground: fire}
bearded-devil: {ground: fire, hands: true, weapon: glaive, names: [barbazu]}
barbed-devil: {ground: fire, names: [hamatula, spined devil]}
chain-devil: {ground: ruins, names: [kyton]}
bone-devil: {ground: fire, names: [osyluth]}
horned-devil: {ground: fire, hands: true, weapon: trident, names: [devil, malebranche]}
erinyes: {ground: fire, hands: true, weapon: longsword, names: [fallen angel]}
pit-fiend: {ground: fire, hands: true, weapon: mace, names: [archdevil]}
quasit: {ground: ruins}
balor: {ground: fire, hands: true, weapon: longsword, names: [demon lord]}
incubus: {ground: ruins, names: [cambion]}
succubus: {ground: ruins}
lemure: {ground: fire}
ice-devil: {ground: snow, hands: true, weapon: spear, names: [gelugon]}
dretch: {ground: swamp, names: [manes]}
vrock: {ground: fire}
hezrou: {ground: swamp}
glabrezu: {ground: fire}
nalfeshnee: {ground: fire}
marilith: {ground: fire}
