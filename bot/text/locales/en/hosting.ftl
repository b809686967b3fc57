refused-database-locked = My database is busy, so nothing changed. Try again in a moment; if it lasts, tell the bot's host.
refused-database-full = My database is full, so nothing changed. Ask the bot's host to free some disk space, then try again.
refused-database-read-only = My database is read-only for now, so nothing changed. Tell the bot's host, then try again.
refused-database-unavailable = My database is not answering. Wait a moment, then check with `/init status` before you try again; if it lasts, tell the bot's host.
cannot-seal = ⚠️ I cannot write to my database for now, so I cannot answer you in private. `/init status` shows where the fight stands.

refused-unreadable-fight = This fight's saved data is damaged, and I cannot read it. Its GM, or someone with the Manage Server permission, can free the channel with `/init end`.
refused-unreadable-record = That saved data is damaged, and I cannot read it. Nothing changed. The bot's host may have a backup.
abandon-question = This fight's saved data is damaged, so it cannot be ended in the usual way. Abandon it to free the channel? Characters will keep none of its XP, wounds or loot.
button-abandon = Abandon the fight
abandoned = 🏳️ The fight was abandoned because its saved data is damaged. `/init start` opens a new one.
