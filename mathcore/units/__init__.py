"""Units of measure in English and Chinese: naming, finding and converting them."""
