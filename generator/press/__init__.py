"""Pages to sheets and images. Knows no rules."""
