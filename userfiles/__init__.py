"""Files as people save them, with no Django."""
