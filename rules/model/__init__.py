"""What a fight is made of, as immutable values. Stored JSON is these, so their fields last."""
