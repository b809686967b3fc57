told-left-player = 🚪 La personne qui joue { $who } a quitté le serveur : ses ordres permanents s'appliquent sans délai. Le MJ dispose de `/mj joueur` et de `/init retirer`.
told-left-duellist = 🚪 L'un des duellistes a quitté le serveur.
told-left-gm = 🚪 Le MJ a quitté le serveur. Ses combattants suivent désormais leurs ordres permanents.
told-gm-departed = 🚪 L'un des MJ a quitté le serveur.
told-gm-succeeded = 🎩 Le combat a un nouveau MJ.
prompt-no-gm = Ce combat n'a plus de MJ. Toute personne qui peut mener un combat ici peut le reprendre.
button-take-over = Reprendre comme MJ
