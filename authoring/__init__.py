"""Questions drafted by models."""
