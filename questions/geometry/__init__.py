"""Answers that are drawn: the sheet that is given, the steps that a student takes on it, and how they are judged."""
