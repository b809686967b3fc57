## Commands on a map, in words that read back as the same command

combo-move-with-goal = 1 move { $goal }
combo-moves-with-goal = { combo-moves } { $goal }
combo-afterwards = afterwards
combo-at-square = at { $square }
understood-run = run { $goal }
understood-move-before = move { $goal }, then { $action }
understood-move-after = { $action }, then move { $goal }
understood-door-open = open the door
understood-door-close = close the door

## What a sentence leaves unsure on a map

doubt-goal = “{ $typed }” names no square, so this is a guess at where.
doubt-goals = A move has one goal, and this names several.
doubt-no-goal = “{ $typed }” does not say where to.
doubt-one-move = A turn has one move, before the action or after it.
doubt-distance = A move has a goal, not a length. To stop on the way, name a square.
doubt-short = { $typed } cannot be reached this turn: the move would end at { $meant }.
doubt-square = “{ $typed }” is both a square and a fighter.
doubt-nearest = After the move, { $meant } is no longer the nearest.
doubt-door = A door is free, and is played on its own: say the rest afterwards.
doubt-which-door = More than one door is within reach.
refused-sentence-nobody-there = No such target is at { $square }. To go there, say “go to { $square }”.
doubt-stays = That cannot be done without moving.

## Standing orders on a map. The `orders-` words are read back.

orders-foes-nearest = the nearest foe
orders-allies-nearest = the nearest ally
orders-team-nearest = the nearest of us
orders-family-nearest = the nearest { $family }
orders-charge = charge { $target }
orders-go-toward = close in
orders-go-toward-whom = move toward { $whom }
orders-go-away = keep away
orders-go-away-whom = keep away from { $whom }
orders-go-cover = take cover
orders-go-to = go to { $square }
orders-go-stay = hold position
orders-adjacent = { $who } is next to me
orders-adjacent-not = { $who } is not next to me
orders-adjacent-none = { $who } is next to me
orders-doubt-contact = Order { $words } asks who is next to you. While there is no map, everyone is.
standing-check-adjacent = … is next to me
standing-check-adjacent-not = … is not next to me
standing-parting-blow = Moving away from a foe in contact may draw a parting blow.
orders-go-and = { $move } and { $action }
orders-doubt-move-first = In an order, “{ $words }” may be played before the action.
orders-doubt-no-map = “{ $words }” needs a map. While there is none, the move is left out, and everyone is as near as anyone else.
standing-part-move = Move
standing-ask-move = Where to? For another square, type the order: “go to D4”.
standing-only-move = Only move…
standing-no-move = As the action needs
standing-charge = Charge
refused-orders-area-at-square = An order aims an area at fighters, since they move. Name one, or write “on the nearest foe”.
refused-orders-move-apart = Write an order's move first, and on its own: “go to D4 and attack the orc”.
