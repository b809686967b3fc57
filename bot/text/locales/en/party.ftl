command-party = The GM's hand between fights: sheets, tests, rests and rewards

refused-no-gm-role = That is for this server's GMs. It has no GM role, so only those who can manage the server count. One of them can name a role with `/config gm_role`.
refused-needs-approval = On this server, a GM must approve that first.
refused-player-has-no-character = That player has no character on this server.
refused-no-such-character = No character in play here is called “{ $name }”. Pick one of the suggestions, or mention its player.
refused-several-characters = Several characters are called { $name }. Pick one of the suggestions, or mention the player.
refused-no-longer-fits = That no longer fits the sheet of { $name }, which has changed since.

edit-coins = Gold coins
