board-turn = { $name }'s turn
board-waiting = Waiting for the GM
board-winner = Victory: { $side }
board-no-winner = The fight is decided
board-pool = pool { $pool }
board-others = { $count } more, in order
board-alt-side = { $side }: { $standing } of { $total } standing
board-alt-fighter = { $name } ({ $side }): { $state }
board-alt-others = And { $count } more

command-config-pictures = Manager: show the board and the charts as pictures, or use text only
option-config-pictures-pictures = Pictures, or text only
choice-pictures-on = On (board and charts)
choice-pictures-off = Off (text only)
config-pictures = Pictures: { $pictures }

# Where a row has no room for the health-* word.
board-health = { $word ->
    [badly_wounded] badly hurt
    [near_death] critical
    [wounded] hurt
    [scratched] grazed
   *[unhurt] fine
}
