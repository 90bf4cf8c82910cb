"""A section's blocks to pages."""
