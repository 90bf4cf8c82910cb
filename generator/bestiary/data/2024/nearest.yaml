# For each creature that only another edition has, the one of this edition that is most like it.
Acolyte: Priest Acolyte
Androsphinx: Sphinx of Valor
Azer: Azer Sentinel
Bugbear: Bugbear Warrior
Centaur: Centaur Trooper
Cult Fanatic: Cultist Fanatic
Deep Gnome: Scout
Deep Gnome (Svirfneblin): Scout
Drow: Scout
Duergar: Spy
Flying Sword: Animated Flying Sword
Giant Poisonous Snake: Giant Venomous Snake
Giant Rat (Diseased): Giant Rat
Giant Sea Horse: Giant Seahorse
Gnoll: Gnoll Warrior
Goblin: Goblin Warrior
Gynosphinx: Sphinx of Lore
Half-Red Dragon Veteran: Half-Dragon
Hobgoblin: Hobgoblin Warrior
Kobold: Kobold Warrior
Lizardfolk: Scout
Merfolk: Merfolk Skirmisher
Minotaur: Minotaur of Baphomet
Orc: Tough
Poisonous Snake: Venomous Snake
Quipper: Piranha
Rug of Smothering: Animated Rug of Smothering
Sahuagin: Sahuagin Warrior
Sea Horse: Seahorse
Shrieker: Shrieker Fungus
Succubus/Incubus: Succubus
Svirfneblin: Scout
Swarm of Beetles: Swarm of Insects
Swarm of Centipedes: Swarm of Insects
Swarm of Poisonous Snakes: Swarm of Venomous Snakes
Swarm of Quippers: Swarm of Piranhas
Swarm of Spiders: Swarm of Insects
Swarm of Wasps: Swarm of Insects
Thug: Tough
Tribal Warrior: Warrior Infantry
Veteran: Warrior Veteran
