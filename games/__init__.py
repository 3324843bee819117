"""The games, and all that a player does around them."""
