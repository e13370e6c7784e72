"""What a teacher needs to know of a class. Each report takes a fixed number of queries."""
