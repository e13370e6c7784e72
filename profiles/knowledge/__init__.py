"""What a student knows, as plain values and functions: no Django."""
