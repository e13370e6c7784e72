"""Proofs in geometry."""
