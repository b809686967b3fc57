"""Who is in a fight, and who runs it."""
