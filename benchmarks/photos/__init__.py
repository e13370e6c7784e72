"""Reading photos: time and memory beside plain rapidocr, and how often a slip is read away."""
