"""The live preview: a local page that shows the real output, and follows each save."""
