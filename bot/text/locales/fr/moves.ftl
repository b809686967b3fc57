## Se déplacer, pour les joueurs

command-move = Consacrer ton tour à un déplacement. Pour agir aussi, utilise l'option de l'action
    .name = déplacer
option-move-to = Une case comme C4, un combattant à rejoindre, « loin » ou « couvert »
    .name = vers
option-move-run = Non : un seul déplacement. Oui : le plus loin possible. Par défaut, ce qu'il faut
    .name = courir
option-move = Un déplacement : case, combattant, « loin » ou « couvert ». Avec « puis » devant, après l'action
    .name = déplacement
option-at = Pour une zone d'effet sur une carte : la case ou le combattant visé
    .name = en

typed-cover = couvert
typed-away = loin
typed-away-from = loin de { $name }
typed-then = puis
refused-unknown-goal = « { $text } » n'est pas une destination. Donne une case comme C4, un combattant, « loin » ou « couvert ».
refused-move-needs-weapon = Précise aussi l'arme, pour en changer en te déplaçant.

distance-contact = au contact
distance-metres = { $metres } m

button-move = Bouger
button-to-square = Une case…
button-see-map = Carte
button-run = 🏃 Courir { $goal }
button-withdraw-safely = Rompre en esquivant
button-open-door = 🚪 Ouvrir ({ $square })
button-close-door = 🚪 Fermer ({ $square })
form-square = Quelle case ?
pick-area = { $ability } : où vises-tu ? Choisis un combattant, ou une case.
panel-goal = Destination : { $part }
ask-goal = Pour aller où ?

move-picker = { $name } est en { $square }. Courir prend le tour et couvre { $run } m. Avec une action, tu parcours { $speed } m ; une attaque s'approche d'elle-même.
move-picker-combo = { $name } est en { $square }. Chaque déplacement coûte 1 point et couvre { $speed } m. Une attaque reçoit les déplacements qu'il lui faut.
menu-go = Seulement se déplacer…
menu-go-and = Se déplacer et agir…
go-withdraw = 💨 Rompre en esquivant : pas d'attaque d'opportunité
go-cover-before = Se mettre à couvert, puis attaquer { $target }
go-away-before = Reculer, puis attaquer { $target }
go-cover-after = Attaquer { $target }, puis se mettre à couvert
go-away-after = Attaquer { $target }, puis reculer
move-ends-at = en { $square }
move-risks-parting = ⚠️ attaque d'opportunité
menu-likely-run = 🏃 Courir vers { $target }
menu-likely-charge = 🐎 Charger { $target }{ $times ->
        [1] {""}
       *[other] {" "}×{ $times }
    }
menu-likely-friends = ⚠️ touche un allié

caution-parting = ⚠️ Tu romps le contact : { $names } { $count ->
        [one] peut porter une attaque
       *[other] peuvent porter des attaques
    } d'opportunité.
caution-friends = ⚠️ La zone toucherait ton propre camp : { $names }.
caution-caught = Dans la zone : { $names }.
caution-empty-area = ⚠️ En l'état, tu ne vois personne dans la zone.
caution-out-of-reach = ⚠️ { $name } est à { $metres } m{ $cause ->
        [line] , et quelque chose fait obstacle
        [points] , et les déplacements de cette combo ne te mettent pas à portée
       *[distance] , hors de portée en l'état
    }.
caution-no-run-up = ⚠️ Sans élan en ligne droite, la charge ne donnerait aucun bonus.
caution-stays-put = ⚠️ Tu resterais en { $square } : aucune case à ta portée ne t'avance.
caution-no-way = ⚠️ Aucun chemin ne mène à { $name } : tu ne ferais que t'en approcher.
caution-closed-door = ⚠️ La porte en { $square } est fermée, et barre le chemin vers { $name }. L'ouvrir ne coûte rien, une fois à côté.
refused-cover-loses-target = Aucun couvert à ta portée ne te laisse de ligne de tir sur { $name }. Agis d'abord et abrite-toi ensuite, ou reste sur place.
refused-away-loses-target = Reculer mettrait { $name } hors de portée. Agis d'abord et recule ensuite, ou reste sur place.
refused-goal-is-self = C'est { $name } qui se déplace : donne une case ou un autre combattant.
refused-square-taken = { $name } occupe déjà { $square }. Libère d'abord la case, ou donne une plage.
