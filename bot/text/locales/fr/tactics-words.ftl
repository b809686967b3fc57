## Phrases

understood-surrender = se rend
doubt-surrender = Cela te ferait quitter le combat pour de bon. Pour le faire tout de suite, écris « je me rends ».
doubt-handing = « { $typed } » peut vouloir dire remettre { $meant }, ou s'en servir sur l'autre. Pour trancher, écris « je remets » ou « j'utilise ».
doubt-how-many = « { $typed } » ne dit pas combien.
doubt-in-sight = De là, tu serais en pleine vue de { $meant }. Si rien ne change pendant le round, l'action sera perdue.
doubt-edge = Pour envoyer { $typed } dans le vide, il faut pousser depuis { $meant }.
doubt-no-drop = Aucune poussée ne peut envoyer { $meant } dans le vide ce tour-ci.
refused-sentence-surrender-alone = Une reddition ne s'accompagne de rien d'autre : rien n'a été joué. Pour te rendre, écris seulement « je me rends ».
refused-sentence-needs-item = { $candidates_count ->
        [0] Cette fiche n'a ni objet ni arme à remettre.
       *[other] Nomme ce que tu remets : { $candidates }.
    }

## Ordres permanents. Les mots des `orders-` sont relus.

orders-hide = je me cache
orders-surrender = je me rends
orders-guard = je protège { $target }
orders-grapple = j'empoigne { $target }
orders-disarm = je désarme { $target }
orders-trip = je renverse { $target }
orders-shove = je pousse { $target }
orders-hand_over = je remets { $count ->
        [1] { $item }
       *[other] { $count } × { $item }
    } à { $target }
orders-best-recharged = une capacité rechargée
orders-ready = { $ability } est disponible
orders-ready-not = { $ability } n'est pas disponible
orders-cornered = je suis aux abois
orders-own-hidden = je suis dans ma cachette
orders-own-hidden-not = je ne suis pas dans ma cachette
orders-hidden = { $who } est dans sa cachette
orders-hidden-not = { $who } n'est pas dans sa cachette
orders-hidden-none = { $who } n'est dans sa cachette
orders-prone = { $who } a l'effet À terre
orders-prone-not = { $who } n'a pas l'effet À terre
orders-prone-none = { $who } n'a l'effet À terre

orders-doubt-surrender = L'ordre { $words } s'applique déjà : c'est la reddition dès qu'aucun ordre placé avant lui n'est jouable.
orders-doubt-again = L'ordre { $words } est joué jusqu'à ce qu'il réussisse, puis de nouveau quand son effet cesse. Pour un seul essai, ajoute « pendant 1 tour ».
orders-doubt-handing = Dans « { $words } », j'ai compris que l'objet est utilisé sur l'autre. Pour le lui remettre, écris « je remets ».
orders-doubt-nowhere = L'ordre { $words } ne s'appliquera pas tant que la scène n'offre aucune cachette.
orders-doubt-unnoticed = L'ordre { $words } ne connaît que les adversaires que tu as repérés. Pour chercher les autres, écris « si aucun adversaire n'est en vue : je cherche ».
refused-orders-else-surrender = Seul, cet ordre ferait capituler dès que la condition précédente est fausse. Mets-le sur la même ligne, après une virgule (« sous 30 % de PV : fuir, sinon je me rends »), ou donne-lui sa propre condition.

standing-played-until = *Tant qu'aucun de ces ordres ne s'applique, ce combattant joue seul avec la tactique par défaut, { $tactic }.*
standing-check-hidden = … se cache
standing-check-hidden-not = … ne se cache pas
standing-check-prone = … a l'effet À terre
standing-check-prone-not = … n'a pas l'effet À terre
standing-check-ready = Une capacité est disponible
standing-check-ready-not = Une capacité n'est pas disponible
standing-check-cornered = Je suis aux abois : fuite ratée ou impossible
standing-hand-over = Remettre un objet…
standing-part-item = Objet
standing-ask-item = Remettre quoi ? L'objet va à un allié qui n'en a pas.
standing-part-ability = Capacité
standing-ask-ability = Quelle capacité ?
