"""Every page, API route and command, timed on a small school and a large one."""
