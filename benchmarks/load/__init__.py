"""A school of simulated browsers against the real server."""
