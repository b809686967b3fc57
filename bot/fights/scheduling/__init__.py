"""Play that does not wait: deadlines, queued actions and standing orders."""
