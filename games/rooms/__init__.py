"""Races, homework and circles: people with nicknames who play together, under a host."""
