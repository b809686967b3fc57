"""Playing by post: standing orders, queued actions and catching up."""
