"""Changes to many words at once: in bulk, from the shipped files, and out to a spreadsheet."""
