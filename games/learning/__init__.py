"""Lessons: what a sitting holds, how each of its steps is played, and what a learner knows."""
