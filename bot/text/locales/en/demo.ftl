demo-gm = GM
demo-first = Player 1
demo-second = Player 2
demo-channel = adventure
demo-fight = Ambush at the ford
demo-ready =
    The demo is ready: { $url }
    You start as Player 1. Switch to Player 2 or the GM under “Viewing as”. Ctrl-C stops it.
