"""Sound questions."""
