"""Ask a question: a model's checked replies about a practice question."""
