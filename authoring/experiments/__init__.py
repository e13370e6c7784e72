"""Comparing two prompt versions, or two sources of questions."""
