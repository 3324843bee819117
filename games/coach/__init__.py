"""Reviews a finished Quintet word, guess by guess."""
