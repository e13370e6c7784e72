"""Stepmark's model work, run to the end on a real endpoint."""
