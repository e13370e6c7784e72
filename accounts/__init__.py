"""People and classes."""
