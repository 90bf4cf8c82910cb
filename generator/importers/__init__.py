"""Other tools' monster formats in, creatures out."""
