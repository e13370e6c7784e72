"""Choosing the next question. Only `planning` and `reasons` need Django; the rest are functions over plain values."""
