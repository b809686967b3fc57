## The setting

command-config-approval = Gestionnaire : soumettre ou non à un MJ ce que les joueurs changent sur leurs fiches
    .name = validation
option-config-approval-changes = Les joueurs modifient librement, ou un MJ valide chaque changement
    .name = changements
option-config-approval-channel = Où prévenir les MJ ; laisse vide pour les prévenir là où la demande est faite
    .name = salon
choice-approval-free = Libres (les joueurs modifient à leur guise)
choice-approval-approved = Validés (il faut l'accord d'un MJ)
config-approval-free = Changements des joueurs : libres
config-approval-approved = Changements des joueurs : validés par { $gms }
config-approval-managers = les gestionnaires du serveur
config-approval-role = { $role } ou un gestionnaire
config-approval-channel = Les demandes arrivent dans { $channel }
config-approval-here = Les demandes s'affichent là où elles sont faites
config-approval-on = ✅ Les modifications, nouveaux personnages, repos et XP des joueurs attendent désormais un MJ. Les fiches actuelles restent telles quelles.
config-approval-off = ✅ Les joueurs modifient librement.
config-approval-no-role = Personne n'est notifié, faute de rôle de MJ : désigne-le avec `/config rôle_mj`.
config-approval-unmentionable = { $role } ne sera notifié que si ses réglages permettent à tout le monde de le mentionner.
config-requests-left = { $count ->
        [one] ⏳ Une demande attend encore. Elle ne s'applique que si un MJ la valide.
       *[other] ⏳ { $count } demandes attendent encore. Chacune ne s'applique que si un MJ la valide.
    }
refused-channel-needs-approval = Un salon pour les demandes va avec **Validés** : si les changements sont libres, il n'y a pas de demande.

## A request

request-about-edit = une modification de fiche
request-about-new = un nouveau personnage
request-about-import = un import
request-about-copy = une copie de personnage
request-about-hero = un héros prêt à jouer
request-about-companion = un changement de compagnon
request-about-revert = l'annulation d'un changement
request-about-rest = un repos
request-about-purchase = une dépense d'XP
request-about-fight = les gains d'un combat
requests-waiting = { $count ->
        [one] ⏳ Une demande attend un MJ.
       *[other] ⏳ { $count } demandes attendent un MJ.
    }
request-a-gm = un MJ
request-waits = ⏳ En attente de l'accord d'un MJ : { $about }
request-of-player = ⏳ { $player } demande l'accord d'un MJ : { $about }
request-of-fight = ⏳ À valider : **les gains d'un combat** dans { $channel }, que les MJ du serveur n'ont pas mené seuls
request-applied = ✅ Validé par { $gm } : { $about }, pour { $players }
request-refused = ❌ Refusé par { $gm } : { $about }, pour { $players }
request-withdrawn = ↩️ Demande retirée : { $about }, pour { $players }
request-reverted = ↩️ Annulé depuis : { $about }, pour { $players }
request-nothing-changed = Rien n'a encore changé. Une notification t'apportera la réponse.
request-then-join = Tu n'as pas encore rejoint le combat. Dès qu'un MJ valide, une notification t'apporte un bouton pour le faire.
request-as-of-now = Comparé à la fiche telle qu'elle est maintenant.
request-losses-counted = Les blessures, et ce qui a été dépensé ou donné, ont compté dès la fin du combat.
request-obstacle = ⚠️ Impossible à valider pour l'instant. { $why }
request-left-out = ⚠️ Laissé de côté : { $why }
request-changed = ⚠️ **Cela a changé depuis que tu l'as ouvert.** Rien n'est décidé : relis la demande.
request-settled = Cette demande était déjà close : ce bouton n'a rien fait.
request-player-not-told = ⚠️ Je n'ai pas pu écrire là où la demande a été faite : préviens le joueur toi-même.
request-gms-not-told = ⚠️ Ta demande est gardée, mais je n'ai pas pu prévenir les MJ. Dis-le à l'un d'eux : elle est dans `/groupe historique`.
request-in-editor = ⏳ **En attente d'un MJ.** Voici la fiche que tu demandes ; tes prochaines modifications s'ajoutent à la même demande.
request-more-lines = … et { $count } autres changements
request-on-sheet = ⏳ Un changement de cette fiche attend un MJ.
request-hero-first = Sur ce serveur, un MJ valide chaque nouveau personnage. Tu peux modifier le tien en attendant.
request-refusal-title = Refuser la demande
request-reason = Pourquoi ? (facultatif)
request-reason-about = Le motif sera affiché dans le salon du joueur.
request-reason-given = « { $reason } »
request-notice = Une demande attend un MJ.
request-notice-role = { $role }, une demande est à valider.
request-notice-closed = Cette demande est close.
request-answer = { $status ->
        [applied] { $players }, ta demande est validée.
       *[refused] { $players }, ta demande est refusée.
    }
request-answer-gains = { $status ->
        [applied] { $players } : les gains du combat sont sur les fiches.
       *[refused] { $players } : les gains du combat sont refusés.
    }
button-ask-for-hero = Demander ce héros
button-review = Examiner
button-approve = Valider
button-refuse = Refuser…
button-withdraw-request = Retirer
button-see-request = Voir la demande
button-next-request = Demande suivante ({ $count })

told-gains_held = ⏳ L'XP, le butin et les soins de ce combat iront sur les fiches quand un MJ du serveur les aura validés. Les blessures et ce qui a été dépensé comptent déjà.
ending-gains-wait = L'XP, le butin et les soins attendront une validation, car les MJ du serveur n'ont pas mené ce combat seuls.

refused-too-many-requests = Tu as déjà { $limit } demandes en attente d'un MJ. Attends une réponse, ou retires-en une depuis `/groupe historique`.
refused-one-fight-at-a-time = { $name } est déjà dans le combat de <#{ $channel }>. Sur un serveur qui valide les changements, un personnage ne joue qu'un combat à la fois : quitte l'autre ou fais-le clore, ou choisis un autre personnage.
refused-not-your-request = Cette demande ne regarde que son joueur et les MJ du serveur.
refused-request-gone = Cette demande n'existe plus.
refused-no-request-waits = Aucune demande n'est en attente.
refused-request-changes-nothing = La fiche est déjà telle que demandé.
