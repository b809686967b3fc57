"""Standing orders: what a fighter does when nobody is there to choose for it."""
