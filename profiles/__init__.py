"""What each student knows."""
