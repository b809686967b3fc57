## Sentences

understood-surrender = surrender
doubt-surrender = That would leave the fight for good. To do so at once, write “I surrender”.
doubt-handing = “{ $typed }” may mean handing { $meant } over, or using it on them. “Hand” says the first, and “use” the second.
doubt-how-many = “{ $typed }” does not say how many.
doubt-in-sight = From there you would be in plain view of { $meant }. Unless that changes this round, the action is lost.
doubt-edge = The shove sends { $typed } over the edge only from { $meant }.
doubt-no-drop = No shove can send { $meant } over an edge this turn.
refused-sentence-surrender-alone = A surrender goes with nothing else, so nothing was played. To give up, write only “I surrender”.
refused-sentence-needs-item = { $candidates_count ->
        [0] This sheet has no item or weapon to hand over.
       *[other] Name what to hand over: { $candidates }.
    }

## Standing orders. The `orders-` words are read back.

orders-hide = hide
orders-surrender = surrender
orders-guard = guard { $target }
orders-grapple = grapple { $target }
orders-disarm = disarm { $target }
orders-trip = trip { $target }
orders-shove = shove { $target }
orders-hand_over = hand { $count ->
        [1] { $item }
       *[other] { $count } × { $item }
    } to { $target }
orders-best-recharged = a recharged ability
orders-ready = { $ability } is ready
orders-ready-not = { $ability } is not ready
orders-cornered = I am cornered
orders-own-hidden = I am hidden
orders-own-hidden-not = I am not hidden
orders-hidden = { $who } is hidden
orders-hidden-not = { $who } is not hidden
orders-hidden-none = { $who } is hidden
orders-prone = { $who } is prone
orders-prone-not = { $who } is not prone
orders-prone-none = { $who } is prone

orders-doubt-surrender = Order { $words } applies already: it surrenders as soon as no order above it can be played.
orders-doubt-again = Order { $words } is played until it works, and again whenever that wears off. For one try, add “for 1 round”.
orders-doubt-handing = I took “{ $words }” for using the item on them. To hand it over, write “hand”.
orders-doubt-nowhere = Order { $words } will not apply while the scene has nowhere to hide.
orders-doubt-unnoticed = Order { $words } knows only of foes that you have noticed. To look for others, write “if no foe is in sight: search”.
refused-orders-else-surrender = On its own, this would surrender whenever the condition before it is false. Put it on that line after a comma (“under 30% HP: flee, else surrender”), or give it its own condition.

standing-played-until = *Until one of these applies, this fighter plays itself with the default tactic, { $tactic }.*
standing-check-hidden = … is hidden
standing-check-hidden-not = … is not hidden
standing-check-prone = … is prone
standing-check-prone-not = … is not prone
standing-check-ready = An ability is ready
standing-check-ready-not = An ability is not ready
standing-check-cornered = I am cornered: I failed to flee, or cannot
standing-hand-over = Hand over…
standing-part-item = Item
standing-ask-item = Hand over what? It goes to an ally who has none.
standing-part-ability = Ability
standing-ask-ability = Which ability?
