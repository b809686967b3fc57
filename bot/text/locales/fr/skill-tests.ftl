## Un jet de compétence ou de caractéristique

option-roll-character = Qui fait le jet ; par défaut ton combattant ici, ou ton personnage actif
    .name = personnage
option-roll-against = Qui s'oppose au jet ; un autre joueur doit d'abord accepter
    .name = contre
option-roll-against_on = Ce que teste l'opposant (par défaut, la même chose)
    .name = contre_sur

term-modifier = modificateur
test-of-skill = { $initial ->
        [vowel] jet d'{ $skill }
        [h] jet en { $skill }
       *[other] jet de { $skill }
    }
test-critical_success = { $name } réussit son { $test } : réussite critique !
test-success = { $name } réussit son { $test }
test-failure = { $name } rate son { $test }
test-critical_failure = { $name } rate son { $test } : échec critique !
test-higher-wins = À réussite égale, le dé le plus haut l'emporte.

refused-unknown-skill = « { $typed } » n'est ni une caractéristique ni une compétence connue pour { $owners }. { $known_count ->
        [0] Aucune compétence n'est notée : ajoutes-en avec `/fiche modifier`.
       *[other] Compétences : { $known }.
    } Caractéristiques : Force, Dextérité, Agilité, Constitution, Intelligence, Magie. Un modificateur prend un signe, comme dans `Agilité -10`.
refused-skill-lacking = { $name } n'a pas la compétence { $skill }.{ $known_count ->
        [0] { "" }
       *[other] { " " }Ses compétences : { $known }.
    }
refused-opponent-lacks-skill = { $name } n'a pas la compétence { $skill }. Indique ce que teste l'opposant, avec `contre_sur` : une caractéristique{ $known_count ->
        [0] .
       *[other] , ou { $known }.
    }
refused-characteristic-or-skill = Un jet porte soit sur une caractéristique, soit sur une compétence.
refused-test-modifier = Un modificateur va de −{ $limit } à +{ $limit }.
refused-test-needs-skill = Pour le jet d'un personnage, écris une compétence ou une caractéristique à la place des dés, comme `Discrétion -10`.
refused-test-which-character = Tu joues plusieurs combattants ici : { $names }. Précise lequel avec `/jet personnage`.
refused-test-not-yours = Ce n'est pas à toi de lancer pour { $name }.
refused-test-against-the-gm = C'est le MJ qui joue { $name }. Demande-lui un jet opposé.
refused-test-secret-challenge = Le joueur qui incarne { $name } doit accepter dans le salon : ce jet ne peut donc pas être secret. Un MJ du serveur peut le lancer en secret.
refused-test-modifier-for-another = L'opposant n'a pas de modificateur. Mets-le sur le premier jet, pas sur celui que fait { $name }.

## Un jet opposé entre joueurs

challenge = ⚖️ Jet opposé : { $name } ({ $test }) défie { $other }.
challenge-ping = { $whom }, { $name } te propose un jet opposé.
challenge-consent = Rien n'est lancé avant la réponse. Les deux scores sont alors affichés.
challenge-rolled = { $other } a accepté.
challenge-declined = { $other } a refusé.
challenge-withdrawn = { $name } a renoncé.
challenge-answered = { $whom }, { $other } a relevé ton défi.
challenge-called-off = Le jet opposé est annulé. Rien n'a été lancé.
challenge-pick = Que teste { $name } ?
challenge-lacking = { $name } n'a pas la compétence { $skill }. Choisis quoi tester à la place.
menu-challenge = Lancer sur…
button-challenge-accept = Lancer : { $test }
button-challenge-other = Autre chose…
button-challenge-decline = Refuser
refused-test-not-challenged = C'est au joueur qui incarne { $name } de répondre.

## `/groupe jet`

command-party-test = MJ : demander un jet à plusieurs joueurs, et en faire le bilan
    .name = jet
option-party-test-skill = Une compétence ou une caractéristique, comme Discrétion ou Agilité -10
    .name = compétence
option-party-test-players = Des noms, des @mentions, un @rôle ou « tous » ; par défaut, quiconque appuie
    .name = joueurs
option-party-test-modifier = Ajouté au seuil de chacun
    .name = modificateur
option-party-test-secret = Seul le MJ voit les résultats
option-party-test-deadline = Le temps pour répondre, comme 10 min, 24h ou 2j
    .name = délai
option-party-test-fallback = La caractéristique de ceux qui n'ont pas la compétence, comme Agilité -20
    .name = à_défaut
option-party-test-text = L'enjeu du jet
    .name = texte

call-title = 🎲 Jet de groupe : { $test }
call-ping = { $whom }, un { $test } !
call-over = { $whom }, le { $test } est terminé.
call-deadline = ⏰ Clôture { $when }
call-anyone = Quiconque a un personnage peut lancer, une seule fois.
call-fallback = Sans cette compétence : { $test }.
call-no-fallback = Un personnage sans cette compétence ne lance pas.
call-secret = Seul le MJ voit les résultats.
call-then-rolled = À la clôture, je lance pour les personnages encore attendus.
call-then-absent = À la clôture, ceux qui n'ont pas lancé sont notés absents.
call-closed = Le jet est clos.
call-line-awaited = ⏳ { $name }
call-line-secret = 🤫 { $name } · a répondu
call-line-unskilled = ➖ { $name } · n'a pas la compétence
call-line-absent = 💤 { $name } · sans réponse
call-automatic = auto
call-tally = 🎲 { $test } : { $passed ->
        [0] aucune réussite
        [1] 1 réussite
       *[other] { $passed } réussites
    } sur { $count }
call-no-roll = 🎲 { $test } : personne n'a lancé
call-passed = ✅ { $names }
call-best = 🏅 Meilleur jet : { $names }
call-unrolled = Sans jet : { $names }
call-secret-summary = Les dés sont lancés. Seul le MJ voit les résultats.
call-rolled-in-secret = 🤫 C'est lancé. Seul le MJ voit le résultat.
call-lacking = ➖ { $name } n'a pas la compétence { $skill } : rien n'a été lancé.
button-call-roll = Lancer
button-call-roll-rest = MJ : lancer le reste
button-call-close = MJ : clore
button-call-results = MJ : résultats

refused-test-nobody-has-skill = Aucun personnage en jeu n'a de compétence « { $typed } ».{ $known_count ->
        [0] { "" }
       *[other] { " " }Compétences : { $known }.
    } Tu peux aussi nommer une caractéristique, ou en donner une dans `à_défaut`.
refused-test-fallback = « { $typed } » n'est pas une caractéristique. `à_défaut` en prend une, que tout le monde possède, comme `Agilité -20`.
refused-test-full = Un jet réunit { $limit } personnages au plus.
refused-test-gone = Ce jet n'existe plus.
refused-test-closed = Ce jet est clos. Rien de plus n'a été lancé.
refused-test-not-asked = Ce jet ne t'est pas demandé.
refused-test-already-rolled = Tu as déjà lancé pour ce jet.
refused-test-not-in-charge = C'est réservé à qui a demandé le jet, ou à un MJ du serveur.
refused-test-not-posted = Je n'ai pas pu écrire dans ce salon : personne n'a été sollicité. Vérifie mes permissions ici.
