"""Turns a PDF for the screen into PDF/X-1a: four inks, and no transparency."""
