"""Builds the dictionaries and proposes answers. The running site needs none of this."""
