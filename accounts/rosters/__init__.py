"""Importing a roster: reading the file, planning what would change, and changing it."""
