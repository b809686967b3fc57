"""The map as one reader sees it, and the GM's forms for it."""
