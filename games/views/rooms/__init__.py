"""The pages of races, homework and circles."""
