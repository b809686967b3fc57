"""What is kept about a user, and erasing it."""
