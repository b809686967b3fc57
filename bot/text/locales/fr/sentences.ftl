## Ce qui a été compris d'une phrase

understood-dodge = esquive
understood-dodge-with = esquive avec { $skill }
understood-pass = passe son tour
understood-change_weapon = change d'arme : { $hands }
understood-improvise = improvise « { $text } »
understood-concentrate = se concentre sur { $ability }{ $count ->
        [0] { "" }
        [one] { " " }(cible : { $targets })
       *[other] { " " }(cibles : { $targets })
    }
sentence-added = Obligatoire, donc ajouté : { $complements }.

doubt-word = « { $typed } » a été lu comme « { $meant } ».
doubt-target = Aucune cible n'est nommée : ce sera { $meant }.
doubt-action = « { $typed } » peut désigner plusieurs actions.
doubt-negation = La négation porte peut-être aussi sur « { $typed } ».
doubt-spread = Les coups pourraient se répartir autrement.
doubt-ally = L'action toucherait { $meant }, qui est du même camp.
doubt-aside = « { $typed } » a été laissé de côté, et change peut-être la cible.
doubt-aim = « { $typed } » a été lu comme la zone à viser.
doubt-item = Rien ne dit clairement d'utiliser { $meant }.
doubt-flight = Cela reviendrait à quitter le combat.
doubt-idle = Aucune action n'est annoncée, et le round se passerait à attendre.
doubt-foe = Cela soignerait { $meant }, qui est de l'autre camp.
doubt-dice = { $typed } ne correspond pas aux dégâts de l'arme en main ({ $meant }).
doubt-time = « { $typed } » ne parle peut-être pas de ce tour-ci.
doubt-speaker = « { $typed } » ne désigne peut-être pas { $meant }.
doubt-speech = Ce n'est peut-être qu'une réplique, ou une citation.
doubt-frame = « { $typed } », hors des crochets, annule ou reporte peut-être l'action.
doubt-player = { $meant } a son propre joueur, et cette action lui prendrait son prochain tour.
doubt-concentration = Il faut d'abord se concentrer pour { $meant }.

## Pourquoi une phrase ne dépense rien

refused-sentence-recovering = Les effets À terre et Prise cessent d'eux-mêmes, et aucune action ne les abrège. Tu peux quand même agir, avec un malus.
refused-not-understood = Aucune action reconnue. Essaie « j'attaque le gobelin », « j'esquive », ou le nom d'une arme ou d'une capacité de ta fiche.
refused-sentence-question = Ça ressemble à une question : rien n'a été joué. Pour agir, annonce ton action.
refused-sentence-undecided = « { $word } » laisse l'action en suspens : rien n'a été joué. Annonce une seule action, sans condition.
refused-sentence-negation = Je lis une négation, donc rien n'a été joué. Annonce ton action, ou dis « je passe ».
refused-sentence-leftover = Rien n'a été joué, car ceci compte peut-être et reste incompris : { $words }. Reformule, ou mets l'action seule entre [crochets].
refused-sentence-cost = Cette combo coûte { $cost }, et non { $stated }. Corrige le coût, ou ne l'indique pas.
refused-sentence-ambiguous = « { $name } » peut désigner : { $candidates }. Précise.
refused-sentence-unknown-fighter = Personne ne s'appelle « { $name } » ici.{ $known_count ->
        [0] { "" }
       *[other] { " " }Au choix : { $known }.
    }
refused-sentence-needs-target = { $candidates_count ->
        [0] Il n'y a personne à prendre pour cible.
       *[other] Nomme une cible : { $candidates }.
    }
refused-sentence-needs-weapon = { $candidates_count ->
        [0] Cette fiche n'a pas d'autre arme.
       *[other] Nomme l'arme : { $candidates }.
    }
refused-sentence-needs-ability = { $candidates_count ->
        [0] Cette fiche n'a ni capacité ni objet pour cela.
       *[other] Nomme la capacité ou l'objet : { $candidates }.
    }
refused-sentence-needs-description = Décris l'action, par exemple : manœuvre « jeter du sable » sur le gobelin.
refused-sentence-two-actions = Cela fait plusieurs actions : { $actions }. Choisis-en une. Une capacité gratuite se joue d'abord, dans un message à part.
refused-sentence-one-weapon = Les attaques d'une combo se font toutes avec la même arme. Au choix : { $weapons } ; ou annonce « deux armes ».
refused-sentence-one-zone = Un coup ne vise qu'une zone. Au choix : { $zones }.
refused-sentence-count = Un nombre d'actions va de 1 à { $limit }.
refused-sentence-other-subject = Cette phrase fait agir « { $name } », alors qu'elle serait jouée pour { $actor }. Commence par l'action, puis nomme sa cible.
refused-sentence-gm-modifier = Les modificateurs sont réservés au MJ. Retire-le, ou demande-le au MJ.
refused-sentence-already-in-hand = C'est déjà ce que tu as en main. Nomme une autre arme, ou attaque.
refused-sentence-nothing-before = Il n'y a pas d'action précédente à refaire. Annonce celle-ci en entier.
refused-sentence-again-alone = « Pareil » ne peut changer que de cible. Pour changer autre chose, annonce l'action en entier.
refused-sentence-unsure = Cette phrase demande une confirmation, impossible dans un scénario. Précise : { $words }.
refused-sentence-not-yours = Ici, « { $name } » appartient à quelqu'un d'autre, et { $actor } ne peut utiliser que ce qui est sur sa fiche. Demande le transfert au MJ.
refused-sentence-help = Tape `/aide` pour savoir comment jouer. Pour agir, mentionne-moi avec ton action, par exemple « j'attaque le gobelin ».
