"""Edits to an army file that keep its comments, its order and every line that they leave alone."""
