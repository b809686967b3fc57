## What happened, one message per kind of event

told-began = 🔔 The fight begins! Order: { $order }.
told-began-by = 🔔 { $name } starts the fight! Order: { $order }.
told-round_started = ── Round { $round } ──
told-decided = 🏆 Victory: { $side }!
told-nobody-left = 🏁 The fight is decided.
told-resumed = 🔔 The fight goes on!
told-joined = 👋 { $names } { $count ->
        [one] joins
       *[other] join
    } the fight ({ $side }).
told-joined-alone = 👋 { $names } { $count ->
        [one] joins
       *[other] join
    } the fight.
told-removed = 🚪 { $name } leaves the fight.
told-renamed = { $name } is now called { $new }.
told-tie_broken = 🎲 Initiative tie, highest roll first: { $rolls }.

told-attacked = ⚔️ { $name } attacks { $target } ({ $how })
someone-unseen = someone unseen
told-spell = ✨ { $name } casts { $ability }{ $count ->
        [0] {""}
       *[other] {" "}on { $targets }
    }
told-ability = ✨ { $name } uses { $ability }{ $count ->
        [0] {""}
       *[other] {" "}on { $targets }
    }
told-free = (free action)
told-dodge = 💨 { $name } tries to dodge
told-brace = 🛡️ { $name } braces
told-flee = 🏃 { $name } tries to flee
told-search = 🔍 { $name } looks for hidden foes
told-pass = ⏭️ { $name } passes.
told-improvised = 🎭 { $name } improvises: { $text }
told-weapon_changed = 🗡️ { $name } changes weapon: { $weapons }.
told-concentrated = 🔮 { $name } concentrates on { $ability } ({ $done }/{ $needed }).
told-concentrated-secretly = 🔮 { $name } concentrates.
told-concentration_lost = 💫 { $name } loses concentration.

told-stance-dodge = { $name } will dodge the next attack.
told-stance-dodge_all = { $name } will dodge every attack until their next turn.
told-stance-brace = { $name } will take a third of the next blow.
told-stance-brace_all = { $name } will take a third of every blow until their next turn.
told-dodged = 💨 { $name } dodges!

told-health = { $icon } { $what } → { $name }: { $health }
told-raised = { $told }, back in the fight!
damage = { $amount } damage
damage-unknown = Damage
healing = { $amount } HP healed
healing-unknown = Healing
told-xp_won = ⭐ { $name } earns { $amount } XP.

told-effect_gained = 🔸 { $name }: { $effect }{ $turns ->
        [0] {""}
        [one] {" "}(1 turn)
       *[other] {" "}({ $turns } turns)
    }.
told-effect_ended = 🔹 { $name }: { $effect } wears off.
told-turn_lost = 💫 { $name } loses the turn ({ $effect })

told-hid = 🌫️ { $name } slips out of sight.
told-revealed = 👁️ { $name } comes out of hiding!
told-nobody_found = No hidden foe is found.
told-fled = 🚪 { $name } gets away.
told-fled-by-ruling = ⚖️ The GM rules: { $name } gets away.
told-ruling_awaited = ⚖️ The GM decides whether { $name } gets away all the same.
told-stayed = { $name } did not get away.
told-stayed-by-ruling = ⚖️ The GM rules: { $name } does not get away.

## What the GM does

told-health-corrected = { $icon } Correction: { $change } ({ $health })
corrected-healing = { $name } regains { $amount ->
        [0] some HP
       *[other] { $amount } HP
    }
corrected-damage = { $name } loses { $amount ->
        [0] some HP
       *[other] { $amount } HP
    }
told-narrated = 📜 { $text }
told-said = 💬 { $name }: { $text }
roll-test = Test
told-test_called = 🎲 The GM calls for { $name }'s { $on }
told-secret-test = 🤫 Secret { $on } for { $name }
told-item-gained = 🎁 { $name } receives: { $item }.
told-item-lost = 🎒 { $name } no longer has: { $item }.
told-effect_lifted = 🔹 { $name }: the GM ends { $effect }.
told-edge_set = ⚖️ { $name }: { $edge }.
edge-modifier = { $value } on the next test
edge-aim = { $value } on the next aim
edge-uncounterable = the next action cannot be countered or dodged
edge-none = no modifier from the GM any more
told-numbers-shown = 📖 { $name }: the numbers are now open to all.
told-numbers-hidden = 📕 { $name }: the numbers are now a secret.
told-side_changed = 🚩 { $name } changes sides ({ $side }).
told-run-by-gm = 🎮 The GM now plays { $name }.
told-run-by-player = 🎮 { $name } has a new player.
told-auto-on = 🤖 { $name } now plays automatically.
told-auto-off = 🎮 { $name } no longer plays automatically.
told-scene_changed = 🗺️ The scene: { $scene }.
scene-rolled-flight = flight takes a roll
scene-clear-shot = clear shot
told-skipped = ⏭️ { $name }: the GM skips this turn.
told-turn_given = 👉 The GM hands the turn to { $name }.
told-yielded = 🏳️ { $name } yields.

## `escarmouche replay`

replay-refused = 🚫 Step { $step } refused. { $reason }
replay-proposal = ❔ Proposed: { $what }
replay-turn = Round { $round }, { $name } to play.
replay-fighter = { $name }: { $state }, { $xp } XP
