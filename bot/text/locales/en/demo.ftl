demo-gm = GM
demo-first = Player 1
demo-second = Player 2
demo-channel = adventure
demo-fight = Ambush at the bridge
demo-ready =
    The demo is ready: { $url }
    You start as Player 1. Switch to Player 2 or the GM under “Viewing as”. Ctrl-C stops it.
demo-hint-classic = For a fight in combos, run it with --mode combo, or as the GM type /init mode.
demo-hint-combo = Press “Combo…”, or type /combo with a sentence such as “attack goblin 2 twice”.
demo-sentence = fireball on goblin 1
demo-hint-unpaced = To try play by post, run it with --pace 24h, or as the GM type /gm pace set.
demo-hint-paced = Time stands still here. /skip-time jumps to the deadline, or as far as you say.
demo-skipped = ⏩ { $time } later…
command-skip-time = Demo only: skip ahead in time
option-skip-time-by = How far, such as 6h or 2d; by default, to the deadline
