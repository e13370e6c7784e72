"""The question editor: a `Question` to form fields and back, and saving it."""
