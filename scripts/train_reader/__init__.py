"""Trains the handwriting reader's networks on lines composed from real glyphs."""
