"""The pages of the battle kit and of the handouts, laid out as cutouts."""
