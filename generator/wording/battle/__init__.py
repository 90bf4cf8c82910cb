"""The words of a battle: its run sheet, its tables, its map, its tokens and its odds."""
