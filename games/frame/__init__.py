"""What all games share, in plain Python: dealing, runs, pause, the clock and the outbox. It names no game."""
