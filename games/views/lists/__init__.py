"""Making, sharing and keeping lists, for players and staff alike."""
