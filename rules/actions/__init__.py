"""What a fighter can do."""
