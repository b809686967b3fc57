## Ce qui s'est passé, un message par type d'événement

told-began = 🔔 Le combat commence ! Ordre de passage : { $order }.
told-began-by = 🔔 { $name } ouvre les hostilités ! Ordre de passage : { $order }.
told-round_started = ── Round { $round } ──
told-decided = 🏆 Victoire : { $side } !
told-nobody-left = 🏁 L'issue du combat est décidée.
told-resumed = 🔔 Le combat reprend !
told-joined = 👋 { $names } { $count ->
        [one] rejoint
       *[other] rejoignent
    } le combat ({ $side }).
told-joined-alone = 👋 { $names } { $count ->
        [one] rejoint
       *[other] rejoignent
    } le combat.
told-removed = 🚪 { $name } quitte le combat.
told-renamed = { $name } s'appelle désormais { $new }.
told-tie_broken = 🎲 Égalité d'initiative, le plus haut jet passe devant : { $rolls }.

told-attacked = ⚔️ { $name } attaque { $target } ({ $how })
someone-unseen = une cible invisible
told-spell = ✨ { $name } lance { $ability }{ $count ->
        [0] {""}
       *[other] {" "}sur { $targets }
    }
told-ability = ✨ { $name } utilise { $ability }{ $count ->
        [0] {""}
       *[other] {" "}sur { $targets }
    }
told-free = (action gratuite)
told-dodge = 💨 { $name } tente une esquive
told-brace = 🛡️ { $name } se prépare à encaisser
told-flee = 🏃 { $name } tente de fuir
told-search = 🔍 { $name } scrute les alentours
told-pass = ⏭️ { $name } passe son tour.
told-improvised = 🎭 { $name } improvise : { $text }
told-weapon_changed = 🗡️ { $name } change d'arme : { $weapons }.
told-concentrated = 🔮 { $name } se concentre sur { $ability } ({ $done }/{ $needed }).
told-concentrated-secretly = 🔮 { $name } se concentre.
told-concentration_lost = 💫 { $name } perd sa concentration.

told-stance-dodge = { $name } esquivera la prochaine attaque.
told-stance-dodge_all = { $name } esquivera toutes les attaques jusqu'à son prochain tour.
told-stance-brace = { $name } encaissera le prochain coup.
told-stance-brace_all = { $name } encaissera tous les coups jusqu'à son prochain tour.
told-dodged = 💨 { $name } esquive !

told-health = { $icon } { $what } → { $name } : { $health }
told-raised = { $told }, de nouveau debout !
damage = { $amount } { $amount ->
        [one] dégât
       *[other] dégâts
    }
damage-unknown = Dégâts
healing = { $amount } PV { $amount ->
        [one] rendu
       *[other] rendus
    }
healing-unknown = Soins
told-xp_won = ⭐ { $name } gagne { $amount } XP.

told-effect_gained = 🔸 { $name } : { $effect }{ $turns ->
        [0] {""}
        [one] {" "}(1 tour)
       *[other] {" "}({ $turns } tours)
    }.
told-effect_ended = 🔹 { $name } : l'effet { $effect } prend fin.
told-turn_lost = 💫 { $name } perd son tour ({ $effect })

told-hid = 🌫️ { $name } disparaît aux yeux de ses ennemis.
told-revealed = 👁️ { $name } sort de l'ombre !
told-nobody_found = Aucun ennemi caché n'est repéré.
told-fled = 🚪 { $name } prend la fuite.
told-fled-by-ruling = ⚖️ Le MJ tranche : { $name } parvient à fuir.
told-ruling_awaited = ⚖️ Au MJ de dire si { $name } s'échappe malgré tout.
told-stayed = { $name } n'a pas réussi à fuir.
told-stayed-by-ruling = ⚖️ Le MJ tranche : { $name } ne parvient pas à fuir.

## Ce que fait le MJ

told-health-corrected = { $icon } Correction : { $change } ({ $health })
corrected-healing = { $name } récupère { $amount ->
        [0] des PV
       *[other] { $amount } PV
    }
corrected-damage = { $name } perd { $amount ->
        [0] des PV
       *[other] { $amount } PV
    }
told-narrated = 📜 { $text }
told-said = 💬 { $name } : { $text }
roll-test = Jet
told-test_called = 🎲 Le MJ demande à { $name } un { $on }
told-secret-test = 🤫 En secret, { $on } pour { $name }
told-item-gained = 🎁 { $name } reçoit : { $item }.
told-item-lost = 🎒 { $name } perd : { $item }.
told-effect_lifted = 🔹 { $name } : le MJ met fin à l'effet { $effect }.
told-edge_set = ⚖️ { $name } : { $edge }.
edge-modifier = { $value } au prochain jet
edge-aim = { $value } à la prochaine visée
edge-uncounterable = sa prochaine action ne pourra être ni contrée ni esquivée
edge-none = plus aucun modificateur du MJ
told-numbers-shown = 📖 { $name } : ses chiffres sont désormais visibles de tous.
told-numbers-hidden = 📕 { $name } : ses chiffres sont désormais secrets.
told-side_changed = 🚩 { $name } change de camp ({ $side }).
told-run-by-gm = 🎮 Le MJ joue désormais { $name }.
told-run-by-player = 🎮 { $name } change de joueur.
told-auto-on = 🤖 { $name } joue désormais en automatique.
told-auto-off = 🎮 { $name } ne joue plus en automatique.
told-scene_changed = 🗺️ Le décor : { $scene }.
scene-rolled-flight = fuite sur un jet
scene-clear-shot = tir dégagé
told-skipped = ⏭️ { $name } : le MJ saute son tour.
told-turn_given = 👉 Le MJ donne la main à { $name }.
told-yielded = 🏳️ { $name } abandonne.

## `escarmouche replay`

replay-refused = 🚫 Étape { $step } refusée. { $reason }
replay-proposal = ❔ Proposé : { $what }
replay-turn = Round { $round }, au tour de : { $name }.
replay-fighter = { $name } : { $state }, { $xp } XP
