clay-golem: {ground: desert}
flesh-golem: {ground: graves}
stone-golem: {ground: ruins, names: [golem, animated statue, living statue]}
iron-golem: {ground: ruins, hands: true, weapon: longsword, names: [steel golem, automaton]}
shield-guardian: {ground: ruins}
homunculus: {ground: ruins}
rug: {ground: ruins, floats: true, names: [rug of smothering, carpet]}
