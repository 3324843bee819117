"""What a player has: records, missed words, settings, and the ways that these travel."""
