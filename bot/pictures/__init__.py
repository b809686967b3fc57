"""Charts as PNG files. Drawing is slow: call these in the process pool, with picklable values."""
