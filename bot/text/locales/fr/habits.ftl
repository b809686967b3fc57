command-orders = Jeu par messages : ordres permanents, action à l'avance, absence, rattrapage
    .name = ordres
command-orders-settings = Ton fuseau horaire, tes heures calmes et tes rappels, sur tous les serveurs
    .name = réglages
option-orders-settings-time_zone = Une grande ville à la même heure que toi
    .name = fuseau
option-orders-settings-quiet_hours = Heures qui ne comptent pas dans tes délais, comme 23h-8h ; ou « aucune »
    .name = heures_calmes
option-orders-settings-dm_reminders = Recevoir aussi le rappel d'une échéance en message privé
    .name = rappels_privés
option-orders-settings-wait_and_see = Choisir à ton tour, plutôt qu'à l'ouverture du round
    .name = voir_venir

habits =
    ⚙️ **Tes réglages**, sur tous les serveurs
    Fuseau horaire : { $zone }
    Heures calmes : { $quiet }
    Rappels en message privé : { $reminders }
    Voir venir avant d'agir : { $wait }
    -# Pour les changer, utilise les options de `/ordres réglages`.
habits-zone = { $zone }, où il est { $time }
habits-unset = à régler
habits-yes = oui
habits-no = non
refused-quiet-needs-zone = Les heures calmes dépendent de ton fuseau horaire. Indique aussi `fuseau`.
