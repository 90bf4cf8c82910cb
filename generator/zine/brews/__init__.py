"""Files written for Homebrewery or GM Binder."""
