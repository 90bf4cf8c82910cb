"""The words for a creature that fights alone, a module for each thing that is printed."""
