aboleth: {ground: water, floats: true}
chuul: {ground: swamp}
cloaker: {ground: cave, floats: true}
gibbering-mouther: {ground: cave}
grick: {ground: cave}
otyugh: {ground: swamp}
