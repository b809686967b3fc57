## Commandes

command-duel = Défier un autre joueur en duel, sans MJ
option-duel-opponent = Qui tu défies
    .name = adversaire
option-duel-character = Qui tu joues (par défaut, ton personnage actif)
    .name = personnage
option-duel-pace = Temps accordé pour décider, comme 90s ou 2j (24h par défaut) ; « aucun » pour jouer sans échéance
    .name = rythme
help-duel-title = Duels
help-duel =
    `/duel` défie un autre joueur. Il n'y a pas de MJ : le duel commence quand chacun a accepté la fiche de l'autre.
    Chaque décision a une échéance : 24 heures, sauf autre `rythme`. En manquer deux de suite vaut forfait.
    Chacun peut **Abandonner** à tout moment. Pour annuler une action ou s'arrêter sans vainqueur, il faut être d'accord.
    Une fuite ratée est simplement ratée. À la fin du duel, vos personnages gardent leur XP et leurs blessures.

## Dans le salon

a-duel = Duel
state-yielded = a abandonné
told-challenged = 🧤 Un défi est lancé !
told-declined = 🕊️ Le défi est décliné.
told-withdrawn = 🕊️ Le défi est retiré.
told-forfeited = ⌛ { $name } ne joue plus, et perd le duel par forfait.
told-proposed-undo = 🤝 Proposition : annuler la dernière action.
told-proposed-stop = 🤝 Proposition : arrêter là le duel.
duel-challenge = { $player } défie { $other } en duel.
duel-proposal = { $other }, d'accord avec { $player } ? Sinon, le duel continue.
prompt-duel-accept = { $player }, relèves-tu le défi ?
prompt-duel-pick = { $player }, le défi est relevé : choisis ton personnage.
prompt-duel-sheets = { $players }, { $count ->
        [one] lis la fiche de ton adversaire. L'acceptes-tu ?
       *[other] lisez chacun la fiche de l'autre. Les acceptez-vous ?
    }
duel-terms = Deux échéances manquées de suite valent forfait. Les heures calmes ajoutent au plus { $hours } h par jour.
duel-terms-no-pace = Pas d'échéance. Après { $days } jours d'attente, /init terminer permet de réclamer la victoire.
told-accepted = 🤝 { $name } accepte ces fiches.
button-duel-sheets = Lire les fiches
button-claim-win = Réclamer la victoire
prompt-duel-decided = { $players } : terminez le duel pour garder l'XP et les blessures.
prompt-duel-stuck = { $players } : plus personne ne peut agir. Abandonnez, ou convenez d'arrêter ou d'annuler.
button-accept = Accepter
button-pick-duellist = Choisir un personnage
button-call-off = Refuser ou annuler
button-yield = Abandonner
button-ask-undo = Proposer d'annuler
button-ask-stop = Proposer d'arrêter
button-agree-undo = D'accord pour annuler
button-agree-stop = D'accord pour arrêter
button-end-duel = Terminer le duel

## Réponses privées

duel-ways-out = Si tu abandonnes, ton adversaire gagne. Pour s'arrêter sans vainqueur, il faut être d'accord.
duel-stalled = Ton adversaire n'a pas joué depuis { $days } jours : tu peux réclamer la victoire par forfait.
duel-sheets = Le duel se jouera avec ces fiches.
duel-sheets-changed = Le personnage de ton adversaire a changé depuis ce message : tu n'as donc rien accepté. Le voici tel qu'il est.
confirm-end-duel = Terminer le duel sur ce bilan ?
form-improvise-duel = Cela prend ton tour. Sans MJ, cela ne change que le récit.
offer-to-improvise-duel = Tu peux aussi consacrer ton tour à « { $text } » : cela ne change que le récit.
button-improvise-duel = Improviser
refused-bad-opponent = Défie un autre membre : ni toi-même, ni un bot.
refused-duel-already-open = Ce salon a déjà un duel. /init terminer le clôt si son issue est décidée ou s'il est abandonné ; sinon, ouvre ton combat dans un fil.
refused-not-a-duellist = C'est réservé aux deux duellistes.
refused-duel-begun = Le duel a déjà commencé. Pour le quitter, utilise /init terminer.
refused-duel-not-begun = Le duel commence quand chaque joueur a un personnage et a accepté celui de l'autre.
refused-duel-decided = L'issue du duel est décidée. Clos-le avec /init terminer.
refused-duel-stuck = Plus personne ne peut agir. Utilise /init terminer.
refused-duellist-down = { $name } est KO. Fais-lui prendre du repos, ou choisis un autre personnage.
refused-needs-the-other = Il faut pour cela l'accord de ton adversaire.
refused-proposal-lapsed = Le duel a avancé depuis cette proposition. Rien n'a changé.
refused-duel-not-abandoned = Pour l'instant, seuls les duellistes et les gestionnaires du serveur peuvent clore ce duel. Tout le monde le pourra après { $days } jours sans action, ou { $minutes } minutes s'il n'a pas commencé ou si son issue est décidée.
