treant: {ground: forest, names: [awakened tree, treefolk, ent]}
shrub: {ground: forest, names: [bush, twig blight]}
shambling-mound: {ground: swamp, names: [vine blight]}
shrieker: {ground: cave, names: [shrieker fungus, mushroom, myconid]}
violet-fungus: {ground: cave, names: [fungus]}
