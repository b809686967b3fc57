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
