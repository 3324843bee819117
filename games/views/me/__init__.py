"""A player's key, devices and signing in."""
