"""Who has left a server: a member, or the bot itself."""
