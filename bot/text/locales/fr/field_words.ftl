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
