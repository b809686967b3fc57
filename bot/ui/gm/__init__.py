"""The GM's panels, and the log."""
