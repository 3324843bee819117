"""A player's stored progress. `store` alone reads and writes it."""
