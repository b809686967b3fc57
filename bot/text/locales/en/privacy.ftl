command-privacy = What is stored about you; export it or erase it

privacy =
    🔐 **What I store about you**
    • Your Discord id, to know what is yours. Not your name or your avatar.
    • Your sheets, the portraits that you sent, bestiary entries, encounters, favourite combos and drafts.
    • Every change to your characters, your requests to the GMs and the tests that you were asked for. A server's GMs see your sheets and their history.
    • Your standing orders, queued actions and settings, such as your time zone.
    • The fights that you took part in: your actions, with their roleplay lines and improvisations.
    I do not keep the channel's conversation, and I send nothing to anyone but Discord. A server's data is deleted { $days } days after I am removed from it.
    Both buttons cover every server.
privacy-exported = Here is what I store about you, on every server.
privacy-confirm =
    ⚠️ **Erase your data on every server?** This cannot be undone.
    • Your characters with their XP, belongings and history, your requests and tests, your portraits, the bestiary entries and encounters that you made, your favourites, drafts, orders and settings are deleted.
    • Fights stay, with their copy of your fighters, but no longer lead to you. Your roleplay and flavour lines, narration, improvisations and rulings are blanked in their logs.
    • In a fight under way, your fighters fall to the GM. If you are the GM, a co-GM or a server manager takes over. You concede any duel.
    • What you gave to other characters stays theirs.
    • Messages already posted in Discord stay there.
privacy-erased = ✅ Your data is erased. If you play again, I start afresh.
button-export-data = Export my data
button-erase-data = Erase my data…
button-confirm-erase = Erase everything
told-erased = 🚪 Someone has erased their data, and leaves the fight.
told-erased-gm = 🚪 The GM has erased their data. A server manager can take the fight over with `/gm take-over`.
refused-export-too-large = Your data is too large for a Discord attachment, even zipped. Ask whoever hosts this bot for it.
