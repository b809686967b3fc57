"""Reading sheets from JSON."""
