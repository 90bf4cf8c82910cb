"""Files in, resolved and derived units out."""
