"""Words: catalogues, narration and parsers. Neither discord.py nor SQLAlchemy is imported here."""
