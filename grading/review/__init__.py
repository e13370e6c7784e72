"""What needs a person: the queue, deciding equal answers together, accepting another answer, and appeals."""
