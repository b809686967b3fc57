## /chances et /pronostic

command-odds = Tes chances exactes pour une action ou une combo, sans les jouer
    .name = chances
option-odds-action = Une action ou une combo avec tes mots, ou le nom d'un favori
    .name = action
command-forecast = MJ : simuler la fin de ce combat de nombreuses fois, et voir qui l'emporte
    .name = pronostic
option-forecast-monster = Chercher combien en ajouter pour équilibrer le combat
    .name = monstre
option-forecast-side = Le camp du monstre (par défaut, celui des adversaires)
    .name = camp
odds-attacking = Attaque ({ $weapon })
odds-using = Sorts, techniques et objets
odds-after-concentrating = { $label } (après concentration)
odds-once-concentrated = Ce sont les chances une fois la concentration achevée.
odds-others = … `/chances` donne les autres.
odds-otherwise = Autres actions
odds-hint = Pour le reste : `/chances action:` puis ton action, comme « j'attaque l'orc à la tête ».
forecast-searching = Recherche du bon nombre… combats simulés : { $done }
forecast-method = Chacun suit ses ordres permanents, ou à défaut la tactique de base. Les joueurs font souvent mieux.
refused-odds-need-a-target = Il manque une cible à « { $name } ». Écris la combo en la nommant.
refused-forecast-side-alone = `camp` est le camp d'un `monstre`. Nommes-en un, ou laisse les deux vides.
refused-forecast-needs-two-sides = Un pronostic demande deux camps debout. Ajoute des combattants, ou nomme un `monstre` pour savoir combien en mettre.
refused-one-at-a-time = Ta dernière demande est encore en cours. Réessaie quand elle aura répondu.

## Difficulté

difficulty-easy = 🟢 Facile
difficulty-medium = 🟡 Moyen
difficulty-hard = 🟠 Difficile
difficulty-deadly = 💀 Mortel
difficulty-measured = { $label } (4 héros gagnent à { $chance })

## Bilan

recap-score = inflige { $dealt }, subit { $taken }
recap-at-least = { $amount }+
recap-at-most = au plus { $amount }
recap-farthest = 🗺️ Plus long parcours : { $name }, { $metres } m
recap-moments = Les jets mémorables
recap-blow = 💥 Plus gros coup : { $name }, { $what } (round { $round })
recap-critical = 🌟 { $name } : { $what } (round { $round })
recap-fumble = 🙈 { $name } : { $what } (round { $round })
recap-narrow = 😅 D'un cheveu, { $name } : { $what } (round { $round })
recap-chart = 📈 La santé, round par round
recap-vague = pour une fiche secrète, elle est estimée d'après les blessures visibles

## Exports

option-init-log-export = Recevoir tout le combat dans un fichier
    .name = exporter
export-markdown = Markdown
export-bbcode = BBCode (forums)
export-html = Page web
export-scenario = Fichier de scénario
button-export-fight = 📜 Exporter le récit
export-which = 📜 Tout le récit, pour ce que tu peux en savoir. Dans quel format ?
export-stem = combat
export-stem-public = combat-a-partager
export-ready-markdown = 📜 Le récit en Markdown.
export-ready-bbcode = 📜 Le récit en BBCode, à coller sur un forum.
export-ready-html = 📜 Le récit en page web. Télécharge-la et ouvre-la dans un navigateur, même hors ligne.
export-ready-scenario = 📜 Le scénario, avec chaque étape et chaque dé. `escarmouche replay` le rejoue.
export-secret = ⚠️ Ce fichier contient les secrets du MJ.
export-secrets-gm = ⚠️ Ce fichier contient les secrets du MJ. Pour partager le récit, prends la version sans secrets.
export-secrets-player = ⚠️ Ce fichier contient des secrets à toi, que le salon ignore. Pour partager le récit, prends la version sans secrets.
export-public = Il ne contient que ce qui a été dit dans le salon : tu peux le partager.
button-export-public = Version sans secrets
story-gm-copy = Exemplaire du MJ, secrets compris.
story-player-copy = Exemplaire d'un joueur, ses propres secrets compris.
story-opening = Avant le combat
story-round = Round { $number }
story-recap = Bilan
story-so-far = Où en est le combat
refused-scenario-is-secret = Le scénario contient tous les secrets du combat : il est réservé au MJ, ou aux duellistes une fois leur duel clos. Tu peux exporter le récit.
refused-scenario-without-fighters = Personne n'a rejoint ce combat : il n'a donc pas de scénario.
refused-export-too-big = Même compressé, ce fichier pèse { $size } Mio, et Discord en accepte { $limit }. `/init journal` montre toujours le combat page par page.
refused-export-not-allowed = Je n'ai pas le droit d'envoyer des fichiers ici. Demande à un gestionnaire du serveur de m'accorder la permission Joindre des fichiers.
refused-instigator-without-begin = Quand "begin" vaut false, l'instigateur se met dans l'étape "begin".
