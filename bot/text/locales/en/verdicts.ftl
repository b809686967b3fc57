## A turn's card. After the first target, `name` is `verdict-then`.

verdict-hit = { $name } hits { $target }: { $damage }{ $blows ->
        [1] {""}
       *[other] {" "}({ $hits } of { $blows } blows)
    }
verdict-missed = { $name } misses { $target }{ $blows ->
        [1] {""}
       *[other] {" "}({ $blows } blows)
    }
verdict-dodged = { $name } attacks { $target }, who dodges
verdict-stopped = { $name } strikes { $target }, { $protection ->
       *[armour] but the armour holds
        [magic_resistance] who resists the magic
        [element_resistance] who resists the element
    }
verdict-no-blow = { $name } lands none of { $blows } blows on { $target }
verdict-group = { $names } attack { $target }: { $hits ->
        [0] no blow lands
       *[other] { $damage } ({ $hits } of { $blows } blows)
    }
verdict-then = then
verdict-critical = critical!
verdict-fumble = fumble!
verdict-riposte = ↩️ { $name } ripostes: { $damage }

verdict-critical_success = critical success!
verdict-success = success
verdict-failure = failure
verdict-critical_failure = fumble!
verdict-avoided = dodged
verdict-resisted = { $protection ->
        [armour] stopped by armour
       *[other] resisted
    }
verdict-effect = { $effect }{ $turns ->
        [0] {""}
        [one] {" "}for 1 turn
       *[other] {" "}for { $turns } turns
    }
verdict-lasting = { $turns ->
        [0] success
        [one] for 1 turn
       *[other] for { $turns } turns
    }
verdict-each = { $fate } each
verdict-aim-missed = aim missed
verdict-likewise = (likewise for { $count } more)
verdict-down = 💀 { $name } { $count ->
        [one] is
       *[other] are
    } down!
verdict-tick-damage = 🩸 { $name } takes { $amount ->
        [0] {""}
       *[other] { $amount }{" "}
    }damage ({ $effect })
verdict-tick-healing = 💚 { $name } regains { $amount ->
        [0] some
       *[other] { $amount }
    } HP ({ $effect })
verdict-for = { $fate } ({ $names })
verdict-some-damage = some damage
verdict-some-healing = some HP healed

verdict-counter-broken = 🤺 { $name } counters { $foe } and breaks the combo
verdict-counter-cancelled = 🤺 { $name } counters { $foe }, who loses that action
verdict-counter-failed = ❌ { $name } fails to counter { $foe }
told-counter_unused = 🤺 { $name } stood ready to counter, and had no call to.

verdict-round = Round { $round }
verdict-omitted = … Part of the story is left out here. **Details** has all of it.
small-whose = ({ $name })
tracker-turn = ▶ To play: { $name }
details-title = In full
details-empty = There is nothing more to tell.

## The turn's menu

menu-likely = { $name }: choose an action…
menu-likely-anyone = Choose your action…
menu-likely-attack = ⚔️ Attack { $target }{ $times ->
        [1] {""}
       *[other] {" "}×{ $times }
    }
menu-likely-all-out = with as many blows as it can pay for
menu-likely-use = ✨ { $ability } → { $targets }
menu-likely-own = ✨ { $ability }
menu-likely-pick = ✨ { $ability }…
menu-likely-concentrate = 🔮 Concentrate: { $ability }
menu-likely-to-pick = you pick the target next
menu-likely-points = { $cost } { $cost ->
        [one] point
       *[other] points
    }
menu-likely-before-defences = { $odds } before defences
menu-likely-in-all = { $odds } in all
menu-likely-others = 🎯 Another target…
menu-likely-progress = turn { $turn } of { $needed }
menu-likely-mana = { $mana } mana
menu-likely-left = { $uses } left
menu-likely-free = free action
refused-menu-outdated = Things have changed for { $name } since that menu. Here it is as it stands.
refused-menu-anothers = That choice is for { $name }, whom someone else plays. Nothing was played.
button-my-turn = ▶ Play
button-panel = GM
