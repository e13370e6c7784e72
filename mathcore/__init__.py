"""Mathematics, with no Django."""
