"""Django's two database backends, with an end to every wait that a request can meet."""
