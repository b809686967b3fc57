"""`/map`, and its buttons and forms."""
