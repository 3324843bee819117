"""Words and their languages. Knows nothing of games."""
