"""Messages about characters that answer no interaction."""
