command-party = Le groupe entre les combats : fiches, jets, repos et récompenses
    .name = groupe

refused-no-gm-role = C'est réservé aux MJ du serveur. Comme il n'a pas de rôle de MJ, seuls ses gestionnaires comptent. L'un d'eux peut désigner un rôle avec `/config rôle_mj`.
refused-needs-approval = Sur ce serveur, il faut d'abord l'accord d'un MJ.
refused-player-has-no-character = Ce joueur n'a pas de personnage sur ce serveur.
refused-no-such-character = Aucun personnage en jeu ici ne s'appelle « { $name } ». Choisis une des suggestions, ou mentionne son joueur.
refused-several-characters = Plusieurs personnages s'appellent { $name }. Choisis une des suggestions, ou mentionne le joueur.
refused-no-longer-fits = Cela ne cadre plus avec la fiche de { $name }, qui a changé depuis.

edit-coins = Pièces d'or
