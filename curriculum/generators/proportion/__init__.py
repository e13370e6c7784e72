"""Fractions, percentages and ratios, and the proportional thinking that joins them."""
