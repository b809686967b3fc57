board-turn = À { $name } de jouer
board-waiting = En attente du MJ
board-winner = Victoire : { $side }
board-no-winner = L'issue est décidée
board-pool = réserve { $pool }
board-others = { $count } de plus, dans l'ordre
board-alt-side = { $side } : { $standing } debout sur { $total }
board-alt-fighter = { $name } ({ $side }) : { $state }
board-alt-others = Et { $count } de plus

command-config-pictures = Gestionnaire : afficher le plateau et les graphiques en images, ou s'en tenir au texte
    .name = images
option-config-pictures-pictures = Avec des images, ou en texte seul
    .name = images
choice-pictures-on = Activées (plateau et graphiques)
choice-pictures-off = Désactivées (texte seul)
config-pictures = Images : { $pictures }

board-health = { $word ->
    [badly_wounded] bl. graves
    [near_death] agonie
    [wounded] bl. légères
    [scratched] égrat.
   *[unhurt] indemne
}
