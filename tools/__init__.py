"""Commands for developers. The running site needs none of them."""
