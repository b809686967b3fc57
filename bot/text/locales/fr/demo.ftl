demo-gm = MJ
demo-first = Joueur 1
demo-second = Joueur 2
demo-channel = aventure
demo-fight = Embuscade au gué
demo-ready =
    La démo est prête : { $url }
    Tu commences en Joueur 1. Passe au Joueur 2 ou au MJ avec le menu « Viewing as ». Ctrl-C pour arrêter.
