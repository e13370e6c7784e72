"""How the key of each kind of task is derived. Every module here is found and loaded."""
