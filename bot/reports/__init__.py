"""A fight looked back on: its recap, and its story as a file."""
