option-who = Des noms séparés par des virgules, des @joueurs, un @rôle ou « tous ». Sinon, je propose le groupe
    .name = qui

party-itself = le groupe
    .also = l'équipe
party-for-whom = Pour qui ? Choisis ci-dessous.
party-proposed = Pour { $names } ?
party-or-name-them = Pour sauter cette étape, remplis « qui » : des noms, des @joueurs, un @rôle ou « tous ».
party-pick = Choisir les personnages…
button-party-confirm = { $count ->
        [one] Confirmer
       *[other] Confirmer pour les { $count }
    }

refused-party-already-done = C'est déjà fait, ou c'est trop ancien. Rien d'autre n'a changé.
refused-party-empty = Il ne reste aucun personnage.
refused-party-nobody = Aucun joueur n'a encore de personnage sur ce serveur. On en crée un avec `/fiche créer`.
refused-party-too-large = Cela fait { $count } personnages, et une commande en prend { $limit } au plus. Désigne un rôle, ou fais-le en deux fois.
refused-party-unreadable = « { $typed } » n'est pas une liste de personnages. Essaie « Aria, Borin », un @rôle, « tous » ou « tous sauf Aria ».
refused-party-companion-follows = { $name } suit { $master } : on ne peut pas l'écarter sans son maître.
refused-party-role-unknown = Ce rôle n'existe pas sur ce serveur.
refused-party-role-empty = Personne n'a de personnage parmi ceux qui ont ce rôle.
refused-party-role-unread = Discord n'a pas dit qui a ce rôle. Réessaie, ou nomme les personnages.
