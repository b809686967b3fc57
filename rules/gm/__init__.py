"""What the GM can do to a fight."""
