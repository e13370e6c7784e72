"""Check my working: a problem from the student's own book, which has no key."""
