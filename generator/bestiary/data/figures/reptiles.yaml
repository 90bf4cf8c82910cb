frog: {ground: swamp}
toad: {ground: swamp}
lizard:
  ground: desert
  names: [iguana, gecko, komodo dragon]
crocodile:
  ground: swamp
  names: [alligator, caiman]
snake:
  ground: desert
  names: [serpent, cobra, viper, adder, asp]
constrictor:
  ground: forest
  names: [constrictor snake, python, boa, anaconda]
flying-snake:
  ground: forest
  floats: true
  names: [winged snake]
tyrannosaurus:
  ground: forest
  names: [tyrannosaurus rex, t rex]
allosaurus:
  names: [raptor, velociraptor, deinonychus]
triceratops: {}
ankylosaurus: {ground: hills}
pteranodon:
  ground: sky
  floats: true
  names: [pterodactyl, pterosaur, quetzalcoatlus]
stegosaurus: {}
brontosaurus: {ground: swamp, names: [apatosaurus, brachiosaurus, diplodocus, sauropod]}
tortoise: {ground: desert}
