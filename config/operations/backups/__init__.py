"""A backup is one SQLite file, whichever database it came from and whichever it goes into."""
