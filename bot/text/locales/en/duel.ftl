## Commands

command-duel = Challenge another player to a duel, with no GM
option-duel-opponent = Whom you challenge
option-duel-character = Who you play (your active character by default)
option-duel-pace = Time allowed for a decision, such as 90s or 2d (24h by default); "none" for no deadline
help-duel-title = Duels
help-duel =
    `/duel` challenges another player. There is no GM: it starts once each of you has accepted the other's sheet.
    Each decision has a deadline, 24 hours unless you set a `pace`. Missing two in a row forfeits the duel.
    Either of you may **Yield** at any time. Undoing an action, or stopping with no winner, takes both of you.
    A failed flight just fails. Ending the duel keeps your characters' XP and wounds.

## In the channel

a-duel = Duel
state-yielded = yielded
told-challenged = 🧤 A challenge to a duel!
told-declined = 🕊️ The challenge is declined.
told-withdrawn = 🕊️ The challenge is withdrawn.
told-forfeited = ⌛ { $name } has stopped playing, and forfeits the duel.
told-proposed-undo = 🤝 Proposal: undo the last action.
told-proposed-stop = 🤝 Proposal: stop the duel here.
duel-challenge = { $player } challenges { $other }.
duel-proposal = { $other }, do you agree with { $player }? If not, just play on.
prompt-duel-accept = { $player }, do you accept?
prompt-duel-pick = { $player }, the challenge is accepted: choose your character.
prompt-duel-sheets = { $players }, { $count ->
        [one] read your opponent's sheet. Do you accept it?
       *[other] read each other's sheets. Do you accept them?
    }
duel-terms = Missing two deadlines in a row forfeits the duel. Quiet hours add at most { $hours } h a day.
duel-terms-no-pace = No deadline. After { $days } days of waiting, the win can be claimed with /init end.
told-accepted = 🤝 { $name } accepts these sheets.
button-duel-sheets = Read the sheets
button-claim-win = Claim the win
prompt-duel-decided = { $players }: end the duel to keep its XP and wounds.
prompt-duel-stuck = { $players }: neither of you can act any more. Yield, or agree to stop or to undo.
button-accept = Accept
button-pick-duellist = Choose a character
button-call-off = Decline or withdraw
button-yield = Yield
button-ask-undo = Ask to undo
button-ask-stop = Ask to stop
button-agree-undo = Agree to undo
button-agree-stop = Agree to stop
button-end-duel = End the duel

## Private answers

duel-ways-out = If you yield, your opponent wins. Stopping with no winner takes both of you.
duel-stalled = Your opponent has not played for { $days } days: you can claim the win by forfeit.
duel-sheets = The duel will be fought with these sheets.
duel-sheets-changed = Your opponent's character has changed since that message, so nothing is accepted yet. Here it is now.
confirm-end-duel = End the duel here?
form-improvise-duel = This takes your turn. With no GM, it changes only the story.
offer-to-improvise-duel = You can also spend your turn on “{ $text }”. It changes only the story.
button-improvise-duel = Improvise it
refused-bad-opponent = Challenge another member: neither yourself nor a bot.
refused-duel-already-open = This channel already has a duel. /init end closes one that is over or abandoned; or open your fight in a thread.
refused-not-a-duellist = That is for the two duellists only.
refused-duel-begun = The duel has already begun. To leave it, use /init end.
refused-duel-not-begun = The duel starts once both players have a character and have accepted the other's.
refused-duel-decided = The duel is decided. Close it with /init end.
refused-duel-stuck = Neither of you can act any more. Use /init end.
refused-duellist-down = { $name } is down. Rest first, or choose another character.
refused-needs-the-other = Your opponent has to agree to that.
refused-proposal-lapsed = The duel has moved on since that proposal. Nothing has changed.
refused-duel-not-abandoned = Only the duellists and server managers can end this duel for now. Anyone can after { $days } days with no action, or { $minutes } minutes if it has not begun or is decided.
