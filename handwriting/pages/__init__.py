"""A whole page: what on it is working, and in which order. It works on ink alone, above any reader of lines."""
