"""The shape of army files and creatures, and errors with file and line."""
