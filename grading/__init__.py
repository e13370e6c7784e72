"""From an answer to a grade."""
