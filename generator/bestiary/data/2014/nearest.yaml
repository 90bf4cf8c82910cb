# For each creature that only another edition has, the one of this edition that is most like it.
Allosaurus: Saber-Toothed Tiger
Animated Flying Sword: Flying Sword
Animated Rug of Smothering: Rug of Smothering
Ankylosaurus: Triceratops
Archelon: Plesiosaurus
Azer Sentinel: Azer
Bugbear Stalker: Bugbear
Bugbear Warrior: Bugbear
Centaur Trooper: Centaur
Cultist Fanatic: Cult Fanatic
Giant Seahorse: Giant Sea Horse
Giant Venomous Snake: Giant Poisonous Snake
Gnoll Warrior: Gnoll
Goblin Boss: Goblin
Goblin Minion: Goblin
Goblin Warrior: Goblin
Guard Captain: Knight
Half-Dragon: Half-Red Dragon Veteran
Hippopotamus: Rhinoceros
Hobgoblin Captain: Hobgoblin
Hobgoblin Warrior: Hobgoblin
Kobold Warrior: Kobold
Merfolk Skirmisher: Merfolk
Minotaur of Baphomet: Minotaur
Piranha: Quipper
Pirate: Bandit
Pirate Captain: Bandit Captain
Priest Acolyte: Acolyte
Pteranodon: Giant Bat
Sahuagin Warrior: Sahuagin
Seahorse: Sea Horse
Shrieker Fungus: Shrieker
Sphinx of Lore: Gynosphinx
Sphinx of Valor: Androsphinx
Sphinx of Wonder: Pseudodragon
Swarm of Crawling Claws: Swarm of Rats
Swarm of Piranhas: Swarm of Quippers
Swarm of Venomous Snakes: Swarm of Poisonous Snakes
Tough: Thug
Tough Boss: Bandit Captain
Troll Limb: Troll
Vampire Familiar: Spy
Venomous Snake: Poisonous Snake
Warrior Infantry: Tribal Warrior
Warrior Veteran: Veteran
