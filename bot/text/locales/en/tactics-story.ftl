## Awareness, guards, shoves, gifts, leaving the fight and triggers, as the log tells them

told-hide_tried = 🌫️ { $name } tries to hide
told-noticed = 👁️ { $by } { $count ->
        [one] notices
       *[other] notice
    } { $name }.
told-emerged = 👁️ { $name } comes out of hiding in front of { $by }!
told-alarm_raised = 🚨 { $name } raises the alarm about { $about }!
told-guard_taken = 🛡️ { $name } guards { $ally }
guarding = { $name } (guarding { $ally })
meant-for = meant for { $ally }
told-shove = 🫸 { $name } tries to shove { $target }
told-pushed = 💨 { $name } is pushed back to { $square }.
told-handed_over = 🎁 { $name } hands { $item } to { $ally }.
told-lost-in_sight = 🚫 { $name } is in plain view and cannot hide.
told-out-surrendered = 🏳️ { $name } surrenders.
told-out-dead = ☠️ { $name } dies.
told-out-fallen = 🕳️ { $name } falls, and is out of the fight.
told-came_back = ↩️ { $name } is back in the fight.
told-shake_off_tried = 💪 { $name } fights against { $effect }
told-recharge-success = 🔄 { $name } can use { $ability } again
told-recharge-failure = ⏳ { $name } cannot use { $ability } yet
told-unlocked = 🔓 { $name } can now use { $ability }.
told-triggered = ⚡ { $name }: a trigger fires ({ $when }).
told-triggers_set = ⚡ { $name } now has { $count ->
        [0] no trigger
        [one] 1 trigger
       *[other] { $count } triggers
    }.
triggers-of-the-fight = The fight
told-summons_failed = ⚠️ No room for { $name } ×{ $count }: the fight or its map is full.
told-line_told = 📜 “{ $text }”
dealt-by = from { $name }

## As the channel tells them

verdict-guarded = { $name } strikes, and { $target } takes { $hits ->
        [one] the blow
       *[other] { $hits } blows
    } for { $ally }: { $damage }
verdict-guard-unbraced = { $told }, but fails to brace
verdict-shove-fallen = 🕳️ { $name } shoves { $target } off the edge!
verdict-shove-pushed = 🫸 { $name } shoves { $target } back to { $square }
verdict-shove-prone = 🫸 { $name } shoves { $target } to the ground
verdict-shove-resisted = ❌ { $name } shoves { $target }, who stands firm
verdict-shaken-off = 💪 { $name } shakes off { $effect }
verdict-not-shaken-off = ❌ { $name } fails to shake off { $effect }
verdict-nobody-caught = nobody is caught in it
verdict-saved = saved
verdict-halved = saved for half
verdict-trigger-damage = 💥 { $name } takes { $damage }
verdict-trigger-healing = 💚 { $name } regains { $amount ->
        [0] some
       *[other] { $amount }
    } HP

## Terms

combo-shove = shove
combo-guard = guard
combo-hide = hide
cost-hand_over = handing over
roll-hide = Hiding
roll-save = Save
roll-recharge = Recharge
term-weakness = weakness
term-halved = save
term-taunt = taunt
term-shield = shield
term-counter = counter bonus
state-surrendered = surrendered
state-dead = dead
state-fallen = fell

effect-limping = Limping
effect-numbed = Numbed
effect-fumbling = Fumbling
effect-dazed = Dazed
effect-blinded = Blinded
effect-gashed = Gashed

## On the board

status-noticed = 👁️ hidden, except from { $names }
status-guarding = 🛡️ guards { $ally }
scene-places-to-hide = places to hide
scene-nowhere-to-hide = nowhere to hide
recap-shove = 🕳️ { $name } shoves { $what } off the edge (round { $round })
