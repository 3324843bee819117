"""The calendar, and each day's words."""
