## Vigilance, protection, bousculade, dons, sortie du combat et déclencheurs, dans le journal

told-hide_tried = 🌫️ { $name } tente de se cacher
told-noticed = 👁️ { $by } { $count ->
        [one] repère
       *[other] repèrent
    } { $name }.
told-emerged = 👁️ { $name } sort de l'ombre devant { $by } !
told-alarm_raised = 🚨 { $name } donne l'alerte et signale { $about } !
told-guard_taken = 🛡️ { $name } protège { $ally }
guarding = { $name } (qui protège { $ally })
meant-for = coup destiné à { $ally }
told-shove = 🫸 { $name } tente de pousser { $target }
told-pushed = 💨 { $name } recule en { $square }.
told-handed_over = 🎁 { $name } donne { $item } à { $ally }.
told-lost-in_sight = 🚫 { $name } est à découvert et ne peut pas se cacher.
told-out-surrendered = 🏳️ { $name } se rend.
told-out-dead = ☠️ { $name } meurt.
told-out-fallen = 🕳️ { $name } tombe dans le vide.
told-came_back = ↩️ { $name } revient dans le combat.
told-shake_off_tried = 💪 { $name } lutte contre l'effet { $effect }
told-recharge-success = 🔄 { $name } peut de nouveau utiliser { $ability }
told-recharge-failure = ⏳ { $name } ne peut pas encore réutiliser { $ability }
told-unlocked = 🔓 { $name } peut désormais utiliser { $ability }.
told-triggered = ⚡ { $name } : un déclencheur s'active ({ $when }).
told-triggers_set = ⚡ { $name } { $count ->
        [0] n'a plus de déclencheur
        [one] a désormais 1 déclencheur
       *[other] a désormais { $count } déclencheurs
    }.
triggers-of-the-fight = Le combat
told-summons_failed = ⚠️ Pas de place pour { $name } ×{ $count } : le combat ou sa carte est au complet.
told-line_told = 📜 « { $text } »
dealt-by = à cause de { $name }

## Dans le salon

verdict-guarded = { $name } frappe, et { $target } prend { $hits ->
        [one] le coup
       *[other] { $hits } coups
    } pour { $ally } : { $damage }
verdict-guard-unbraced = { $told }, mais rate son jet pour encaisser
verdict-shove-fallen = 🕳️ { $name } pousse { $target } dans le vide !
verdict-shove-pushed = 🫸 { $name } repousse { $target } en { $square }
verdict-shove-prone = 🫸 { $name } jette { $target } à terre
verdict-shove-resisted = ❌ { $name } pousse { $target }, qui tient bon
verdict-shaken-off = 💪 { $name } surmonte l'effet { $effect }
verdict-not-shaken-off = ❌ { $name } ne surmonte pas l'effet { $effect }
verdict-nobody-caught = personne n'est pris dans la zone
verdict-saved = sauvegarde réussie
verdict-halved = sauvegarde pour moitié
verdict-trigger-damage = 💥 { $name } subit { $damage }
verdict-trigger-healing = 💚 { $name } récupère { $amount ->
        [0] des
       *[other] { $amount }
    } PV

## Les termes

combo-shove = pousse
combo-guard = protège
combo-hide = se cache
cost-hand_over = don d'un objet
roll-hide = Discrétion
roll-save = Sauvegarde
roll-recharge = Recharge
term-weakness = vulnérabilité
term-halved = sauvegarde
term-taunt = provocation
term-shield = bouclier
term-counter = bonus de contre
state-surrendered = a capitulé
state-dead = a péri
state-fallen = a chuté

effect-limping = Boiterie
effect-numbed = Engourdissement
effect-fumbling = Maladresse
effect-dazed = Vertige
effect-blinded = Aveuglement
effect-gashed = Entaille

## Sur le plateau

status-noticed = 👁️ caché, sauf pour { $names }
status-guarding = 🛡️ protège { $ally }
scene-places-to-hide = de quoi se cacher
scene-nowhere-to-hide = nulle part où se cacher
recap-shove = 🕳️ { $name } pousse { $what } dans le vide (round { $round })
