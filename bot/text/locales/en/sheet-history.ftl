## The party, for its GMs

command-party-show = GM: the whole party at a glance, or one player's sheet
option-party-show-character = A character's name, or its player's mention; leave it out for everyone
command-party-edit = GM: change a player's sheet
option-party-edit-character = A character's name, or its player's mention
overview-heading = ### The party ({ $count })
overview-reserve = ### Not being played
overview-departed = 🚪 has left the server
overview-empty = Nobody has a character yet. Players make one with `/sheet create`, or by joining a fight.
sheet-of-player = 👤 Played by { $player }
sheet-edited-as-gm = 👤 Played by { $player }, who will be told of your change
sheet-changed-by-gm = ✏️ Changed by { $gm } { $when }
gm-notice-edit = ✏️ { $player }, { $gm } has changed your sheet: { $names }.
gm-notice-revert = ↩️ { $player }, { $gm } has reverted a change to your sheet: { $names }.
gm-notice-delete = 🗑️ { $player }, { $gm } has deleted your sheet: { $names }.

## History

command-party-history = Who changed what on your characters, or for a GM on anyone's
option-party-history-character = One character, even a deleted one; leave it out for all
history-deleted = deleted
button-sheet-history = History
menu-sheet-change = See in full, or revert…
sheet-history-of-all = ### History of the party
sheet-history-of-own = ### History of your characters
sheet-history-of-one = ### History of { $name }
sheet-history-empty = No change has been recorded yet.
sheet-history-more = … and { $count } more

cause-edit = Edit
cause-import = Creation or import
cause-copy = Copy
cause-hero = Ready-made hero
cause-companion = Companion
cause-delete = Deletion
cause-rest = Rest
cause-reward = Reward
cause-purchase = XP spent
cause-transfer = Transfer
cause-use = Item or ability used
cause-fight = End of a fight
cause-revert = Revert

change-status-waiting = ⏳ waiting for a GM
change-status-refused = ❌ refused
change-status-withdrawn = ✖️ withdrawn
change-status-reverted = ↩️ reverted
change-by = By { $author }, { $when }
change-approved-by = Approved by { $gm }
change-refused-by = Refused by { $gm }

## Reverting

button-revert = Revert…
button-revert-confirm = Revert it
revert-question = ### Revert this change?
revert-advice = Later changes are kept. The revert goes in the history too.
revert-done = ### ↩️ Change reverted

refused-history-not-yours = Only the player of { $name } and this server's GMs can read that history.
refused-change-gone = That change is no longer on record, or is not to one of your characters.
refused-revert-for-gms = You can revert only your own edits to your own sheets. Ask a GM for this one.
refused-already-reverted = That change has already been reverted.
refused-never-applied = That change was never made, so there is nothing to revert.
refused-nothing-to-revert = The sheet is already as it was before that change.

## Help

help-authority-title = GMs, sheets and history
help-authority =
    {"**"}The server's GMs** are the members with its GM role, and its managers. With no role, only managers are, though anyone may run a fight. `/config show` says which.
    `/party show`: for a GM, the whole party or any sheet
    `/party edit`: for a GM, change any sheet; its player is told
    `/party rest`, `/party reward`: for a GM, rest the party, or give it XP, gold and items
    `/party history`: who changed what. A GM can revert any change, and a player their own edits.
    `/config approval`: for a manager, make players' changes wait for a GM
    -# The built-in monsters are for GMs, and for whoever runs a fight and plays in nobody else's.
