command-orders-catch-up = Depuis mon dernier tour : ce qui s'est passé, mon état, ce que je peux faire
    .name = rattrapage
button-catch-up = Rattrapage

missed-title = 🕰️ **Depuis ton dernier tour**
missed-title-start = 🕰️ **Depuis le début**
missed-cut = *Ce qui précède est dans `/init journal`.*
missed-away = 💤 Ton absence est notée : tes ordres permanents s'appliquent sans délai. Pour revenir, joue ou appuie sur **Me revoilà**.
button-come-back = Me revoilà
missed-your-turn = ── Round { $round } · à toi : { $name }
missed-turn = ── Round { $round } · tour en cours : { $name }
missed-gathering = ── Le combat n'a pas commencé.
missed-waiting_for_gm = ── En attente du MJ.
missed-decided = ── L'issue du combat est décidée.
missed-unattended = ⏸️ Le jeu automatique est en pause, car plus personne ne jouait.
missed-held = ⏸️ Le jeu automatique est suspendu après une annulation.
missed-paused = ⏸️ Le MJ a suspendu les échéances et le jeu automatique.
missed-can-attack = Peut attaquer : { $names }
missed-can-use = Peut utiliser : { $names }

command-orders-waiting = Lister les combats de ce serveur qui t'attendent
    .name = en-attente
awaiting = { $count ->
        [one] Un combat t'attend :
       *[other] { $count } combats t'attendent :
    }
awaiting-none = Aucun combat ne t'attend sur ce serveur.
awaiting-round = round { $round }

help-post-title = Jeu par messages
help-post =
    Un round dure le temps du joueur le plus lent, et se passe du MJ.
    `/init ouvrir rythme:24h` fixe le temps pour décider. À partir d'une heure, tout le monde choisit dès l'ouverture du round.
    Joue quand tu veux : hors de ton tour, ton action reste secrète et sera jouée le moment venu. `/ordres prochaine` l'affiche.
    `/ordres modifier` : tes ordres permanents, joués si tu manques une échéance. Sans ordres, tu esquives.
    `/ordres absence` : tes ordres s'appliquent sans délai, jusqu'à ton retour.
    `/ordres réglages` : ton fuseau horaire, tes heures calmes et tes rappels.
    `/ordres rattrapage` : ce qui s'est passé depuis ton dernier tour.
    `/ordres en-attente` : les combats qui t'attendent.
    Pour le MJ : `/init ajouter tactique:` fait jouer un monstre tout seul, et `/mj rythme` suspend, prolonge ou relance.
