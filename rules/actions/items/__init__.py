"""Items and weapons that change hands."""
