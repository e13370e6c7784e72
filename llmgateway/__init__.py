"""Every model call."""
