"""A fight's rows."""
