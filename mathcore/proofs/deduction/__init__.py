"""Decides whether a fact follows from those before it, and by which rules."""
