"""Reads the statements and reasons of a proof, in English or Chinese, typed or as LaTeX."""
