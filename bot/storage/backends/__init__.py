"""What SQLite and PostgreSQL each do in their own way. Both classes have the same methods."""
