## Les commandes sur une carte, en des mots qui se relisent comme la même commande

combo-move-with-goal = 1 déplacement { $goal }
combo-moves-with-goal = { combo-moves } { $goal }
combo-afterwards = après
combo-at-square = en { $square }
understood-run = court { $goal }
understood-move-before = se déplace { $goal }, puis { $action }
understood-move-after = { $action }, puis se déplace { $goal }
understood-door-open = ouvre la porte
understood-door-close = ferme la porte

## Ce qu'une phrase laisse incertain sur une carte

doubt-goal = « { $typed } » ne désigne pas une case : la destination est à confirmer.
doubt-goals = Un déplacement n'a qu'un but, et en voilà plusieurs.
doubt-no-goal = « { $typed } » ne dit pas où aller.
doubt-one-move = Un tour ne compte qu'un déplacement, avant ou après l'action.
doubt-distance = Un déplacement a un but, pas une longueur. Pour t'arrêter en chemin, donne une case.
doubt-short = Impossible d'atteindre { $typed } ce tour-ci : le déplacement finirait en { $meant }.
doubt-square = « { $typed } » désigne à la fois une case et un combattant.
doubt-nearest = Après le déplacement, { $meant } n'est plus la cible la plus proche.
doubt-door = Une porte se manie gratuitement, et à part : dis la suite après.
doubt-which-door = Plusieurs portes sont à portée de main.
refused-sentence-nobody-there = Cette cible n'est pas en { $square }. Pour y aller, dis « je vais en { $square } ».
doubt-stays = Ce n'est pas faisable sans bouger.

## Les ordres permanents sur une carte. Les mots des `orders-` sont relus.

orders-foes-nearest = l'adversaire le plus proche
orders-allies-nearest = l'allié le plus proche
orders-team-nearest = le plus proche d'entre nous
orders-family-nearest = le plus proche parmi les { $family }
orders-charge = je charge { $target }
orders-go-toward = je m'approche
orders-go-toward-whom = je vais vers { $whom }
orders-go-away = je garde mes distances
orders-go-away-whom = je recule pour fuir { $whom }
orders-go-cover = je me mets à couvert
orders-go-to = je vais en { $square }
orders-go-stay = je ne bouge pas
orders-adjacent = { $who } est à mon contact
orders-adjacent-not = { $who } n'est pas à mon contact
orders-adjacent-none = { $who } n'est à mon contact
orders-doubt-contact = L'ordre { $words } dépend de qui est à ton contact. Tant qu'il n'y a pas de carte, tout le monde l'est.
standing-check-adjacent = … est à mon contact
standing-check-adjacent-not = … n'est pas à mon contact
standing-parting-blow = S'éloigner d'un adversaire au contact peut exposer à une attaque d'opportunité.
orders-go-and = { $move } et { $action }
orders-doubt-move-first = Dans un ordre, « { $words } » peut être joué avant l'action.
orders-doubt-no-map = « { $words } » demande une carte. Tant qu'il n'y en a pas, le déplacement est ignoré, et tout le monde est à égale distance.
standing-part-move = Déplacement
standing-ask-move = Pour aller où ? Pour une autre case, écris l'ordre : « je vais en D4 ».
standing-only-move = Seulement se déplacer…
standing-no-move = Selon l'action
standing-charge = Charger
refused-orders-area-at-square = Dans un ordre, une zone vise un combattant, puisqu'ils bougent. Nomme-le, ou écris « sur le plus proche ».
refused-orders-move-apart = Dans un ordre, écris le déplacement en premier, et à part : « je vais en D4 et j'attaque l'orc ».
