"""Who a player is, and where their entries are kept. `store` alone reads and writes them."""
