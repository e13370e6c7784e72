"""The same school, while its server is broken in every way that can be arranged."""
