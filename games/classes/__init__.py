"""A class: a room that lasts a year, with a roster, homework and a gradebook."""
