## Commandes

command-combo = Composer une combo, ou écrire ton action en une phrase
option-actions = Une phrase (« deux coups d'épée sur gob 2 ») ou le nom d'une favorite ; vide pour composer
command-init-mode = MJ : passer en rounds classiques ou en combos, dès le prochain round
command-play-this = Jouer ce message comme ton action
    .name = Jouer ce message

## Le tour et le suivi

button-combo = Combo…
button-same = Même combo
button-go-on = Poursuivre le rituel
button-counter = Contrer
pick-weapon-in-combo = { $name } a en main : { $held }. Cela déclare une attente et prépare les armes ; pour attaquer aussi, passe par **Combo…**.
status-pool = ⚡ { $pool }
status-declared = ↳ 📣 { $cost } · { $combo }
scene-combo = combos (⚡ réserve d'initiative)
scene-next-combo = combos dès le prochain round
scene-next-classic = classique dès le prochain round
declared-in-full = ✅ { $name } · { $gauge } · { $combo }

## La composition

builder-pool = ⚡ réserve { $pool }
builder-start = Appuie sur un ennemi pour l'attaquer ({ $weapon }), ou choisis une autre action de base.
builder-base = Choisis une action de base.
builder-strike = ⚔️ { $name }
builder-none = Personne
builder-gm-decides = Au choix du MJ
builder-out-of-turn = Aucun round n'est en cours : tu peux chiffrer cette combo et l'enregistrer.
builder-nothing-before = Il n'y a pas de combo précédente à refaire.
builder-not-the-same = La combo précédente ne passe plus telle quelle. Rien n'est encore déclaré.
builder-favourite = ⭐ { $name }
builder-saved = ⭐ Enregistrée sous le nom « { $name } ».
builder-forgotten = La favorite « { $name } » est supprimée.
button-declare = Déclarer ({ $cost })
button-save = ⭐ Enregistrer
button-restart = Recommencer
button-back = Retour
button-forget = Supprimer une favorite…
button-free = Gratuit : { $name }
menu-base = Action de base
menu-favourites = ⭐ Favorites
menu-options = Options : cible, visée, attention…
menu-remove = Retirer…
menu-forget = Favorite à supprimer
base-attack = Attaque : { $weapon }
base-two_weapons = Deux armes
base-ritual = Rituel : { $name }
base-counter = Contre générique
base-counter-note = contre le premier ennemi qui t'attaque
base-targeted-counter = Contre ciblé
base-move = Déplacement
base-grapple = Lutte
base-flee = Fuir
base-brace = Encaisser
base-disarm = Désarmer
base-trip = Renverser
base-search = Chercher
base-wait = Attente
base-other-manoeuvre = Autre manœuvre…
base-other-ritual = Action étendue…
add-repeat = Répéter
add-move = Déplacement
add-charge = Charge
add-counter = Contre
part-attack = attaque
part-two_weapons = { cost-two_weapons }
part-grapple = { cost-grapple }
part-counter = { cost-counter }
part-move = { cost-move }
part-wait = { cost-wait }
part-ritual = { cost-ritual }
part-manoeuvre = { cost-manoeuvre }
part-use = capacité
panel-mode = Mode…
panel-target = Cible : { $part }
panel-how = Visée ou art martial : { $part }
panel-reaction = Quand réagir : { $part }
panel-timing = Avant ou après : { $part }
panel-test = Jet : { $part }
panel-ready = Préparer une arme
panel-prepare = Composantes ou ciblage
panel-attention = Attention
panel-with = Action concertée
ask-target = **Sur qui ?** ({ $part })
ask-how = **Visée ou art martial ?** ({ $part })
ask-reaction = **Quand réagir ?** Aux aguets : une fois ton tour venu, un contre générique s'oppose à la première action de n'importe quel ennemi. Convertible : un contre ciblé devient générique si un autre ennemi t'attaque.
ask-timing = **Se déplacer avant ou après l'action ?**
ask-test = **Sur quelle caractéristique ?**
ask-ready = **Quelle arme ?**
ask-prepare = **Qu'ajouter ?** Cette action ne l'exige pas.
ask-attention = **Attention à répartir : { $points }.** Chaque point aide tes contres face à cet ennemi. Par défaut, tout va au premier ennemi nommé.
ask-with = **Agir juste après qui, dans ton camp ?**
ask-mode = **Quel mode ?** Offensif aide les attaques et gêne les contres ; défensif fait l'inverse ; puissant touche moins souvent, mais plus fort.
ask-add = **Qu'ajouter ?**
ask-remove = **Que retirer ?**
ask-forget = Quelle favorite veux-tu supprimer ?
timing-before = Avant
timing-after = Après
reaction-watch = Aux aguets
reaction-flexible = Convertible
attention-reset = Revenir au défaut
form-name = Enregistrer comme favorite
form-name-field = Nom (remplace une favorite du même nom)
form-manoeuvre = Manœuvre
form-manoeuvre-field = Que tentes-tu ?
form-ritual = Action étendue
form-ritual-field = À quoi passes-tu le round ?

## Les phrases

understood = Compris : { $what }
proposals-ask = { $count ->
        [one] Rien n'est encore joué. C'est bien ça ?
       *[other] Rien n'est encore joué. Que fais-tu ?
    }
proposals-unread = Je ne suis pas sûr d'avoir tout compris ({ $words }).
proposals-prose = Je ne suis pas sûr de l'action à jouer.
proposals-classic = En rounds classiques, on a une seule action par tour, sans enchaînement, déplacement ni manœuvre.
proposal-numbered = **{ $number }** · { $what }
nothing-played = Rien n'est encore joué.
waste-finished = La concentration sur { $ability } est achevée : toute autre action la fait perdre.
waste-progress = Toute autre action fait perdre la concentration sur { $ability }.
waste-overlong = La concentration sur { $ability } est achevée : la prolonger n'apporte rien.
waste-healing = { $names } { $count ->
        [one] est indemne
       *[other] sont indemnes
    } : inutile d'utiliser « { $ability } ».
button-anyway = Le faire quand même
button-use-it = Utiliser { $ability }
button-keep-concentrating = Continuer sur { $ability }
offer-to-improvise = Tu peux aussi consacrer ton tour à « { $text } » : le MJ tranchera.
sealed = 🔒 Ma réponse n'est que pour toi.
button-edit = Modifier…
button-send-to-gm = Envoyer au MJ
button-unseal = La lire

## Refus

refused-no-target-in-sight = Il n'y a personne en vue à prendre pour cible.
refused-not-your-button = Ce bouton est réservé à la personne qui a écrit le message.
refused-too-many-favourites = Tu as déjà { $limit } favorites. Supprimes-en une, ou réutilise son nom.
refused-already-played = Ce message a déjà été joué. Écris-en un autre pour agir à nouveau.
refused-not-your-message = Tu peux jouer tes messages et ceux publiés au nom de ton personnage. Le MJ peut jouer ceux des joueurs.
refused-message-of-another = La personne qui a écrit ce message ne joue pas { $name }. Pour faire agir { $name }, utilise /combo.

## Aide

help-combo-title = Les combos
help-combo =
    Une combo, c'est une action de base, ses répétitions et des compléments, pour 5 points au plus (6 avec Hyper-actif), payés sur ta réserve d'initiative ⚡.
    On déclare du plus lent au plus rapide, puis le round se résout dans l'autre sens.
    Le bouton **Combo…** ou `/combo` ouvre la composition : appuie sur un ennemi, ajoute ce que tu veux, puis **Déclarer**. Visée, attention et réglages des contres sont dans **Options**.
    Un seul appui suffit pour **Même combo**, et **⭐ Enregistrer** garde une combo pour d'autres combats.
    `/attaquer`, `/esquiver`, `/utiliser` et les autres déclarent leur plus petite combo. Le MJ change de mode avec `/init mode`.
help-sentences-title = Les phrases
help-sentences =
    Tu peux écrire ton action, dans les deux modes : `j'attaque le gobelin 2`, `potion sur Borin`, `pareil`.
    Mets-la dans `/combo actions:`, mentionne-moi dans un message, ou fais un appui long sur un message puis **Applications › Jouer ce message**.
    Dans un message de RP, je ne lis que ce qui est entre [crochets]. Un message n'est joué qu'une fois.
    Je dis ce que j'ai compris, et je demande confirmation si j'ai dû deviner. Une question ou une négation ne dépense rien.
