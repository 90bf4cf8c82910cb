"""The reference sheets, laid out as slips for the press to pack."""
