demo-gm = MJ
demo-first = Joueur 1
demo-second = Joueur 2
demo-channel = aventure
demo-fight = Embuscade au pont
demo-ready =
    La démo est prête : { $url }
    Tu commences en Joueur 1. Passe au Joueur 2 ou au MJ avec le menu « Viewing as ». Ctrl-C pour arrêter.
demo-hint-classic = Pour un combat en combos, relance avec --mode combo, ou tape /init mode en tant que MJ.
demo-hint-combo = Appuie sur « Combo… », ou tape /combo avec une phrase comme « deux coups d'épée sur gob 2 ».
demo-sentence = boule de feu sur gobelin 1
demo-hint-unpaced = Pour essayer le jeu par messages, relance avec --pace 24h, ou tape /gm pace set en tant que MJ.
demo-hint-paced = Ici, le temps est figé. /skip-time avance jusqu'à l'échéance, ou de la durée que tu donnes.
demo-skipped = ⏩ { $time } plus tard…
command-skip-time = Démo seulement : avancer dans le temps
    .name = avancer
option-skip-time-by = De combien, comme 6h ou 2j ; par défaut, jusqu'à l'échéance
    .name = durée
