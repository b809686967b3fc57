## Moving, for players

command-move = Spend your turn moving. To move and act, give the action its `move` option
option-move-to = A square such as C4, a fighter to go toward, “away” or “cover”
option-move-run = No: one move only. Yes: as far as you can. By default, as far as needed
option-move = A move with it: a square, a fighter, “away” or “cover”. Start with “then” to move after
option-at = For an area on a map: the square or the fighter to aim it at

typed-cover = cover
typed-away = away
typed-away-from = away from { $name }
typed-then = then
refused-unknown-goal = “{ $text }” is no place to go. Give a square such as C4, a fighter, “away” or “cover”.
refused-move-needs-weapon = Name the weapon too, to change it on the move.

distance-contact = in contact
distance-metres = { $metres } m

button-move = Move
button-to-square = A square…
button-see-map = Map
button-run = 🏃 Run { $goal }
button-withdraw-safely = Withdraw with a dodge
button-open-door = 🚪 Open ({ $square })
button-close-door = 🚪 Close ({ $square })
form-square = Which square?
pick-area = Where does { $ability } fall? Pick a fighter to aim it at, or a square.
panel-goal = Where to: { $part }
ask-goal = Where to?

move-picker = { $name } is at { $square }. A run takes the turn and covers { $run } m. With an action, you move { $speed } m; an attack closes in by itself.
move-picker-combo = { $name } is at { $square }. Each move costs 1 point and covers { $speed } m. An attack is given the moves that it needs.
menu-go = Only move…
menu-go-and = Move and act…
go-withdraw = 💨 Withdraw with a dodge: no parting blow
go-cover-before = Take cover, then attack { $target }
go-away-before = Back away, then attack { $target }
go-cover-after = Attack { $target }, then take cover
go-away-after = Attack { $target }, then back away
move-ends-at = to { $square }
move-risks-parting = ⚠️ parting blow
menu-likely-run = 🏃 Run toward { $target }
menu-likely-charge = 🐎 Charge { $target }{ $times ->
        [1] {""}
       *[other] {" "}×{ $times }
    }
menu-likely-friends = ⚠️ catches a friend

caution-parting = ⚠️ You would leave { $names }, who may strike { $count ->
        [one] a parting blow
       *[other] parting blows
    }.
caution-friends = ⚠️ The area would catch your own side: { $names }.
caution-caught = It covers { $names }.
caution-empty-area = ⚠️ As things stand, the area covers nobody that you can see.
caution-out-of-reach = ⚠️ { $name } is { $metres } m away, and { $cause ->
        [line] something is in the way
        [points] the moves in this combo do not bring you within reach
       *[distance] out of reach as things stand
    }.
caution-no-run-up = ⚠️ There is no straight run-up, so the charge would give no bonus.
caution-stays-put = ⚠️ You would stay at { $square }: no square within reach serves that goal better.
caution-no-way = ⚠️ No way leads to { $name }: you would only get as near as you can.
caution-closed-door = ⚠️ The door at { $square } is closed, and bars the way to { $name }. Opening it from beside it is free.
refused-cover-loses-target = No cover within reach leaves you a line to { $name }. Act first and take cover after, or stay where you are.
refused-away-loses-target = Backing away would put { $name } out of reach. Act first and move after, or stay where you are.
refused-goal-is-self = { $name } is the one who moves: name a square or another fighter.
refused-square-taken = { $name } already stands at { $square }. Move one of them elsewhere first, or give a range.
