"""Speed, weight and memory. `make bench` prints them all; `make bench ARGS='moves page'` prints some."""
