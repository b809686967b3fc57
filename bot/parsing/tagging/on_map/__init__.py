"""The words that only a map gives a meaning to: squares, and where a move goes."""
