ballista: {names: [bolt thrower, springald]}
catapult: {names: [mangonel, onager]}
trebuchet: {}
cannon: {names: [bombard, mortar, gun, culverin]}
ram: {names: [battering ram]}
siege-tower: {names: [tower, belfry]}
cauldron: {ground: ruins, names: [boiling oil, oil]}
