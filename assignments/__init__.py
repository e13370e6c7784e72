"""Set work: assignments, the gradebook and worksheets."""
