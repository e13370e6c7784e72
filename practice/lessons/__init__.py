"""A skill's lesson: the idea, a worked example, one to finish, and then the student's own."""
