"""What is taught: the skills, their generators and stories, and the pool of generated questions."""
