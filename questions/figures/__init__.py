"""SVG figures drawn to scale from an item's own numbers, each with a text alternative."""
