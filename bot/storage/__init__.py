"""Tables and queries. The database is the only state that the bot has."""
