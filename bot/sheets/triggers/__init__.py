"""Triggers as a GM writes them, in French or English. `reader.read` is the way in.

    read(text, TriggerContext(owner, language, among(other_sheets, language)))

`bot.text.fight.trigger_words` reads them back. Only `bestiary` knows the database.
"""
