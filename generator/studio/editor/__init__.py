"""What the studio adds to the preview: forms, edits, undo, imports and downloads."""
