"""Lines, angles and triangles."""
