"""Whole numbers, fractions, decimals, percentages, ratio, negatives, powers and roots."""
