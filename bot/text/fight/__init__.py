"""A fight's fighters, combos and numbers in words."""
