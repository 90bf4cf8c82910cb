"""Muster: 5e mass-combat units, derived and printed."""
