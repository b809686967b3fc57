command-orders-catch-up = Since my last turn: what happened, my state and what I can do
button-catch-up = Catch up

missed-title = 🕰️ **Since your last turn**
missed-title-start = 🕰️ **Since the start**
missed-cut = *Earlier events are in `/init log`.*
missed-away = 💤 You are marked as away, so your standing orders play at once. Play, or press **I am back**, to return.
button-come-back = I am back
missed-your-turn = ── Round { $round } · your turn: { $name }
missed-turn = ── Round { $round } · now playing: { $name }
missed-gathering = ── The fight has not begun.
missed-waiting_for_gm = ── Waiting for the GM.
missed-decided = ── The fight is decided.
missed-unattended = ⏸️ Automatic play is paused, since nobody was playing.
missed-held = ⏸️ Automatic play is on hold after an undo.
missed-paused = ⏸️ The GM has paused deadlines and automatic play.
missed-can-attack = Can attack: { $names }
missed-can-use = Can use: { $names }

command-orders-waiting = List the fights on this server that are waiting for you
awaiting = { $count ->
        [one] One fight is waiting for you:
       *[other] { $count } fights are waiting for you:
    }
awaiting-none = No fight on this server is waiting for you.
awaiting-round = round { $round }

help-post-title = Play by post
help-post =
    A round takes as long as its slowest player, and needs no GM.
    `/init start pace:24h` sets the time to decide. From an hour up, everyone chooses when the round opens.
    Act whenever you like: out of turn, your action is kept secret and plays when its moment comes. `/orders next` shows it.
    `/orders edit`: standing orders, played if you miss a deadline. With none, you dodge.
    `/orders away`: your orders play at once, until you are back.
    `/orders settings`: your time zone, quiet hours and reminders.
    `/orders catch-up`: what happened since your last turn.
    `/orders waiting`: the fights that are waiting for you.
    For the GM: `/init add tactic:` makes a monster play itself, and `/gm pace` pauses, extends or nudges.
