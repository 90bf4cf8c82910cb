"""One adapter a format. Each turns a monster into a Draft."""
