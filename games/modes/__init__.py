"""The ways to play any game. A mode says where the words come from, and what a finished word counts for."""
