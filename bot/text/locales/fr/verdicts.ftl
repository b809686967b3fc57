## La carte d'un tour. Après la première cible, `name` vaut `verdict-then`.

verdict-hit = { $name } touche { $target } : { $damage }{ $blows ->
        [1] {""}
       *[other] {" "}({ $hits ->
            [one] 1 coup
           *[other] { $hits } coups
        } sur { $blows })
    }
verdict-missed = { $name } rate { $target }{ $blows ->
        [1] {""}
       *[other] {" "}({ $blows } coups)
    }
verdict-dodged = { $name } attaque { $target }, qui esquive
verdict-stopped = { $name } frappe { $target }, { $protection ->
       *[armour] mais l'armure tient bon
        [magic_resistance] qui résiste à la magie
        [element_resistance] qui résiste à l'élément
    }
verdict-no-blow = { $name } attaque { $target }, mais aucun des { $blows } coups ne porte
verdict-group = { $names } attaquent { $target } : { $hits ->
        [0] aucun coup ne porte
        [one] { $damage } (1 coup sur { $blows })
       *[other] { $damage } ({ $hits } coups sur { $blows })
    }
verdict-then = puis
verdict-critical = critique !
verdict-fumble = échec critique !
verdict-riposte = ↩️ { $name } riposte : { $damage }

verdict-critical_success = réussite critique !
verdict-success = réussite
verdict-failure = échec
verdict-critical_failure = échec critique !
verdict-avoided = esquive
verdict-resisted = { $protection ->
        [armour] l'armure tient bon
       *[other] sans effet, la cible résiste
    }
verdict-effect = { $effect }{ $turns ->
        [0] {""}
        [one] {" "}pendant 1 tour
       *[other] {" "}pendant { $turns } tours
    }
verdict-lasting = { $turns ->
        [0] réussite
        [one] dure 1 tour
       *[other] dure { $turns } tours
    }
verdict-each = { $fate } par cible
verdict-aim-missed = visée manquée
verdict-likewise = (de même pour { $count ->
        [one] 1 autre
       *[other] { $count } autres
    })
verdict-down = 💀 { $name } { $count ->
        [one] est
       *[other] sont
    } KO !
verdict-tick-damage = 🩸 { $name } subit { $amount ->
        [0] des dégâts
        [one] 1 dégât
       *[other] { $amount } dégâts
    } ({ $effect })
verdict-tick-healing = 💚 { $name } récupère { $amount ->
        [0] des
       *[other] { $amount }
    } PV ({ $effect })
verdict-for = { $fate } ({ $names })
verdict-some-damage = des dégâts
verdict-some-healing = soins

verdict-counter-broken = 🤺 { $name } contre { $foe } et brise sa combo
verdict-counter-cancelled = 🤺 { $name } contre { $foe }, qui perd cette action
verdict-counter-failed = ❌ { $name } ne parvient pas à contrer { $foe }
told-counter_unused = 🤺 { $name } se tenait en garde, mais n'a rien eu à contrer.

verdict-round = Round { $round }
verdict-omitted = … Une partie du récit manque ici. Tout est dans **Détails**.
small-whose = ({ $name })
tracker-turn = ▶ Au tour de : { $name }
details-title = Le détail
details-empty = Il n'y a rien de plus à raconter.

## Le menu du tour

menu-likely = { $name } : choisis une action…
menu-likely-anyone = Choisis ton action…
menu-likely-attack = ⚔️ Attaquer { $target }{ $times ->
        [1] {""}
       *[other] {" "}×{ $times }
    }
menu-likely-all-out = autant de coups que l'initiative le permet
menu-likely-use = ✨ { $ability } → { $targets }
menu-likely-own = ✨ { $ability }
menu-likely-pick = ✨ { $ability }…
menu-likely-concentrate = 🔮 Se concentrer : { $ability }
menu-likely-to-pick = cible à choisir ensuite
menu-likely-points = { $cost } { $cost ->
        [one] point
       *[other] points
    }
menu-likely-before-defences = { $odds } hors défenses
menu-likely-in-all = { $odds } en tout
menu-likely-others = 🎯 Une autre cible…
menu-likely-progress = tour { $turn } sur { $needed }
menu-likely-mana = { $mana } PM
menu-likely-left = il en reste { $uses }
menu-likely-free = action gratuite
refused-menu-outdated = La situation a changé pour { $name } depuis ce menu. Le voici à jour.
refused-menu-anothers = Ce choix est pour { $name }, que quelqu'un d'autre joue. Rien n'a été joué.
button-my-turn = ▶ Jouer
button-panel = MJ
