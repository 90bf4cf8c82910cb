"""The built-in creatures, weapons, trait wording and emblem names."""
