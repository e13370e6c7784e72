"""How far the machine's marks agree with teachers'."""
