"""Who practises what, and when."""
