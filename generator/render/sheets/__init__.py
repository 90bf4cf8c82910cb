"""The reference sheets, laid out as cutouts for the press to pack."""
