"""Expressions, equations, inequalities, systems, quadratics and sequences."""
