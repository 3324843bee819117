"""The admin pages for words. `games.admin` adds what play has shown, and registers them."""
