"""What is kept about a server."""
