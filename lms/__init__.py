"""LTI 1.3: launches from a school's LMS, its rosters, and marks returned to it."""
