## A combo in one line. The sentence parser reads these words back.

combo-attack = attack { $target }
combo-weapon = with { $weapon }
combo-art = using { $art }
combo-modifier = (modifier { $amount })
combo-aim-penalty = (aim penalty { $amount })
combo-two_weapons = two weapons on { $target }
combo-grapple = grapple { $target }
combo-hand_over = hand { $count ->
        [1] { $item }
       *[other] { $count } × { $item }
    } to { $target }
combo-again = then again
combo-then = then repeat on { $target }
combo-counter = counter
combo-extra-counter = additional counter
combo-generic = (generic)
combo-watch = (watching)
combo-flexible = (flexible)
combo-move = move
combo-move-after = move afterwards
combo-wait = wait
combo-cast = cast { $ability }
combo-use = use { $ability }
combo-ritual = ritual
combo-manoeuvre = manoeuvre
combo-flee = flee
combo-brace = brace
combo-search = search
combo-disarm = disarm
combo-trip = trip
combo-test = ({ $test })
combo-quoted = “{ $text }”
combo-on = on { $names }
combo-and = and
combo-unknown-target = a lost target
combo-moves = { $count } additional { $count ->
        [one] move
       *[other] moves
    }
combo-moves-after = { combo-moves } afterwards
combo-charge = charge
combo-components = components
combo-targeting = targeting
combo-mode-offensive = offensive mode
combo-mode-defensive = defensive mode
combo-mode-powerful = powerful mode
combo-ready = ready { $weapon }
combo-ready-off-hand = ready { $weapon } in the off hand
combo-attention = attention { $points } on { $name }
combo-with = in concert with { $name }

combo-aim-torso = aiming at the torso
combo-aim-leg = aiming at the leg
combo-aim-arm = aiming at the arm
combo-aim-hand = aiming at the hand
combo-aim-foot = aiming at the foot
combo-aim-head = aiming at the head
combo-aim-object = aiming at an object
combo-aim-organ = aiming at a vital organ
combo-aim-eye = aiming at the eye

## The table of actions

cost-counter = counter
cost-move = move
cost-wait = wait
cost-immediate = immediate action
cost-magic = spell or magic item
cost-manoeuvre = manoeuvre
cost-ritual = ritual
cost-unarmed = fist or claw
cost-one_handed = one-handed weapon
cost-two_handed = two-handed weapon
cost-bite = bite
cost-two_weapons = two weapons
cost-fast_missile = fast missile
cost-grapple = grapple
cost-slow_missile = slow missile
cost-repeat = repeat
cost-extra_move = additional move
cost-extra_charge = charge
cost-extra_components = components
cost-extra_targeting = targeting
cost-extra_mode = combat mode
cost-extra_ready = readying a weapon
cost-extra_counter = additional counter
cost-adjustment = adjustment ({ $amount })
cost-advice-drop = Cost: { $items }. To make it fit, drop: { $spare }.
cost-advice-cheaper = Cost: { $items }. Pick a cheaper action; a bare wait (/pass) is always allowed.

## Refusals

refused-combo-in-classic = This fight is in classic rounds, with one action a turn. The GM can switch it to combos from the next round, with `/init mode`.
refused-combo-over-cap = This combo costs { $cost } points, and the most allowed is { $limit }.
refused-combo-over-pool = This combo costs { $cost }, with only { $limit } left in the initiative pool.
refused-weapon-not-ready = { $name } is not in the main hand. Add “ready { $name }” to the combo.
refused-needs-two-weapons = This needs a one-handed weapon in each hand. Ready the missing one, or attack with one weapon.
refused-not-a-foe = { $name } is not a foe. Counters and attention go to foes only.
refused-not-a-slower-ally = { $name } is not a slower ally. A concerted action follows an ally who is later in this round's order.
refused-ritual-needs-one-subject = A ritual is either an ability from the sheet or a description in words. Give one of the two.
refused-ritual-cannot-move = Nobody moves during a ritual. Drop the moves.
refused-manoeuvre-has-its-test = The rules already set the test for this manoeuvre. Name no characteristic.
refused-manoeuvre-needs-target = This manoeuvre needs a target.
refused-manoeuvre-takes-no-target = Fleeing, bracing and searching take no target.
refused-cannot-repeat = Only grapples and attacks with a weapon that is not a magic projectile can be repeated. Drop the repeats.
refused-grapple-is-plain = A grapple takes neither an aim nor a martial art.
refused-charge-needs-melee = A charge goes with a melee attack only. Use additional moves instead.
refused-complement-needs-use = Components and targeting go with a spell, an item, an ability or a magic projectile; a ritual already includes them. Drop them.
refused-complement-twice = A combo takes { $complement ->
        [charge] one charge
        [mode] one combat mode
        [components] components once
       *[targeting] targeting once
    } at most.
refused-complement-required = This action requires { $complement ->
        [components] components
       *[targeting] targeting
    } (1 point). Add that to the combo.
refused-needs-reflex-defence = An additional counter needs the Reflex Defence talent. Drop it, or make the counter the base action.
refused-too-much-attention = Too much attention: this action's focus leaves { $limit } to spread.
refused-dodge-skill-in-combo = In combo rounds a dodge is a counter, and leaves no room for { $name }. Dodge without it, or use it with /use.

## The round

told-mode-classic = 🔁 The fight is in classic rounds.
told-mode-combo = 🔁 The fight is in combo rounds.
told-next-mode-classic = 🔁 Classic rounds from the next round on.
told-next-mode-combo = 🔁 Combos from the next round on.
told-ranked = ⚡ Initiative: { $order }
told-declared = 📣 { $name }, { $cost }-point combo: { $combo }
declared-attack = attack { $target } ({ $weapons })
told-resolution_started = ── Resolution ──
told-moved = 👣 { $name } moves
told-charged = 🐎 { $name } charges
told-metres = { $told } ({ $metres } m)
told-retargeted = ↪️ { $name } has to change target.
told-lost-no_target = 🚫 { $name } has no target left.
told-lost-disarmed = 🚫 { $name } no longer has the weapon to attack with.
told-lost-held_moves = 🚫 { $name } is held and cannot move.
told-lost-held_flight = 🚫 { $name } is held and cannot flee.
told-lost-unusable = 🚫 { $name } can no longer use the ability declared.
told-grapple = 🤼 { $name } grapples with { $target }
told-disarm = 🤺 { $name } tries to disarm { $target }
told-trip = 🦵 { $name } tries to trip { $target }
told-disarmed = 🗡️ { $name } drops { $weapon }.
told-nothing-to-drop = { $name } holds nothing that can fall.
told-ritual_held = 🔮 { $name } performs a ritual.
told-counter_tried = 🤺 { $foe } { $action ->
        [move] starts to move
        [use] starts to use an ability
        [ritual] performs a ritual
        [manoeuvre] starts a manoeuvre
        [grapple] goes for a hold
       *[attack] goes to attack
    }, and { $name } tries a counter
told-countered = ⛔ Countered! { $name } loses that action.
told-combo-broken = ⛔ Countered! { $name } loses the rest of the combo.

status-disarmed = 🫳 disarmed
effect-held = Held
    .also = grappled, grabbed, restrained
effect-prone = Prone
    .also = knocked down, knocked prone, knockdown, tripped
roll-counter = Counter
roll-grapple = Grapple
roll-manoeuvre = Manoeuvre
term-moves = moves
term-repeat = repeat
term-changed_target = changed target
term-two_weapons = two weapons
term-mode = mode
term-charge = charge
term-attention = attention
term-converted = turned generic
