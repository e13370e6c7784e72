"""From a photo of working to lines of mathematics, and on to marks."""
