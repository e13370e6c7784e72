"""Stepmark beside Kolibri, on the same cores and under the same students."""
