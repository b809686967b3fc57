## Commands on a map, in words that read back as the same command

combo-move-with-goal = 1 move { $goal }
combo-moves-with-goal = { combo-moves } { $goal }
combo-afterwards = afterwards
combo-at-square = at { $square }
understood-run = run { $goal }
understood-move-before = move { $goal }, then { $action }
understood-move-after = { $action }, then move { $goal }
understood-door-open = open the door
understood-door-close = close the door
