"""Assemble and run."""
