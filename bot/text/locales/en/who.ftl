option-who = Names between commas, @players, a @role or “all”. Left out, the party is proposed

party-itself = the party
    .also = the group
party-for-whom = For whom? Pick them below.
party-proposed = For { $names }?
party-or-name-them = To skip this step, fill in “who”: names, @players, a @role or “all”.
party-pick = Choose the characters…
button-party-confirm = { $count ->
        [one] Confirm
       *[other] Confirm for these { $count }
    }

refused-party-already-done = That has already been done, or it is too old. Nothing more has changed.
refused-party-empty = That leaves no character.
refused-party-nobody = No player has a character on this server yet. They can make one with `/sheet create`.
refused-party-too-large = That makes { $count } characters, and one command takes { $limit } at most. Name a role, or do it in two goes.
refused-party-unreadable = “{ $typed }” is not a list of characters. Try “Aria, Borin”, a @role, “all” or “all but Aria”.
refused-party-companion-follows = { $name } follows { $master }, and cannot be left out alone.
refused-party-role-unknown = This server has no such role.
refused-party-role-empty = Nobody with that role has a character.
refused-party-role-unread = Discord did not say who has that role. Try again, or name the characters.
