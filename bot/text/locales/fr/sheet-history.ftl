## Le groupe, pour ses MJ

command-party-show = MJ : tout le groupe d'un coup d'œil, ou la fiche d'un joueur
    .name = voir
option-party-show-character = Le nom d'un personnage, ou la mention de son joueur ; laisse vide pour tout le monde
    .name = personnage
command-party-edit = MJ : modifier la fiche d'un joueur
    .name = modifier
option-party-edit-character = Le nom d'un personnage, ou la mention de son joueur
    .name = personnage
overview-heading = ### Le groupe ({ $count })
overview-reserve = ### En réserve
overview-departed = 🚪 a quitté le serveur
overview-empty = Personne n'a encore de personnage. On en crée un avec `/fiche créer`, ou en rejoignant un combat.
sheet-of-player = 👤 Personnage de { $player }
sheet-edited-as-gm = 👤 Personnage de { $player } : ton changement lui sera signalé
sheet-changed-by-gm = ✏️ Modifiée par { $gm } { $when }
gm-notice-edit = ✏️ { $player }, { $gm } a modifié ta fiche : { $names }.
gm-notice-revert = ↩️ { $player }, { $gm } a annulé un changement sur ta fiche : { $names }.
gm-notice-delete = 🗑️ { $player }, { $gm } a supprimé ta fiche : { $names }.

## Historique

command-party-history = Qui a changé quoi sur tes personnages, ou sur tous pour un MJ
    .name = historique
option-party-history-character = Un seul personnage, même supprimé ; laisse vide pour tous
    .name = personnage
history-deleted = fiche supprimée
button-sheet-history = Historique
menu-sheet-change = Voir le détail, ou annuler…
sheet-history-of-all = ### Historique du groupe
sheet-history-of-own = ### Historique de tes personnages
sheet-history-of-one = ### Historique : { $name }
sheet-history-empty = Aucun changement n'a encore été enregistré.
sheet-history-more = … et { $count } de plus

cause-edit = Modification
cause-import = Création ou import
cause-copy = Copie
cause-hero = Héros prêt à jouer
cause-companion = Compagnon
cause-delete = Suppression
cause-rest = Repos
cause-reward = Récompense
cause-purchase = Dépense d'XP
cause-transfer = Échange
cause-use = Objet ou capacité
cause-fight = Fin de combat
cause-revert = Annulation

change-status-waiting = ⏳ en attente d'un MJ
change-status-refused = ❌ demande refusée
change-status-withdrawn = ✖️ demande retirée
change-status-reverted = ↩️ changement annulé
change-by = Par { $author }, { $when }
change-approved-by = Validé par { $gm }
change-refused-by = Refusé par { $gm }

## Annuler un changement

button-revert = Annuler ce changement…
button-revert-confirm = Oui, l'annuler
revert-question = ### Annuler ce changement ?
revert-advice = Les changements suivants sont conservés. L'annulation figurera aussi dans l'historique.
revert-done = ### ↩️ Changement annulé

refused-history-not-yours = Seuls le joueur de { $name } et les MJ du serveur peuvent lire cet historique.
refused-change-gone = Ce changement n'est plus dans l'historique, ou ne concerne pas tes personnages.
refused-revert-for-gms = Tu ne peux annuler que tes propres modifications, sur tes propres fiches. Pour celle-ci, demande à un MJ.
refused-already-reverted = Ce changement a déjà été annulé.
refused-never-applied = Ce changement n'a jamais été appliqué : il n'y a rien à annuler.
refused-nothing-to-revert = La fiche est déjà comme avant ce changement.

## Aide

help-authority-title = MJ, fiches et historique
help-authority =
    {"**"}Les MJ du serveur** sont les membres qui ont son rôle de MJ, et ses gestionnaires. Sans rôle, seuls les gestionnaires le sont, même si chacun peut mener un combat. `/config voir` le précise.
    `/groupe voir` : pour un MJ, tout le groupe ou n'importe quelle fiche
    `/groupe modifier` : pour un MJ, changer une fiche ; son joueur est prévenu
    `/groupe repos`, `/groupe récompense` : pour un MJ, faire se reposer le groupe, ou lui donner XP, or et objets
    `/groupe historique` : qui a changé quoi. Un MJ peut tout annuler, et un joueur ses propres modifications.
    `/config validation` : pour un gestionnaire, soumettre à un MJ les changements des joueurs
    -# Les monstres de base sont réservés aux MJ, et à qui mène un combat sans jouer dans celui d'un autre.
