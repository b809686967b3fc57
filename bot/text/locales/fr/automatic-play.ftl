prompt-stalemate = Round { $round } · { $gm }, personne ne peut atteindre personne sur cette carte : le jeu automatique est en pause. Déplace un combattant avec /carte placer, ouvre un passage avec /carte peindre, ou termine le combat.
gm-panel-halt-stalemate = ⏸️ En pause : personne ne peut atteindre personne.
missed-stalemate = ⏸️ Le jeu automatique est en pause, car personne ne peut atteindre personne.
correction-lost-move = ⚠️ { $name } garde son déplacement. Pour l'annuler aussi, utilise /carte placer.
refused-forecast-stalemate = Personne ne peut atteindre personne sur cette carte : le combat ne finirait jamais. Déplace un combattant avec /carte placer, ou ouvre un passage avec /carte peindre.
