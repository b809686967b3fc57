prompt-stalemate = Round { $round } · { $gm }, nobody can reach anybody on this map, so automatic play is paused. Move a fighter with /map place, open a way with /map paint, or end the fight.
gm-panel-halt-stalemate = ⏸️ Paused: nobody can reach anybody.
missed-stalemate = ⏸️ Automatic play is paused, since nobody can reach anybody.
correction-lost-move = ⚠️ The move of { $name } stands. To take it back too, use /map place.
refused-forecast-stalemate = Nobody can reach anybody on this map, so the fight would never end. Move a fighter with /map place, or open a way with /map paint.
