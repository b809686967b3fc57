"""Characters and the bestiary."""
