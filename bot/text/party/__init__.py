"""Play between fights, in words."""
