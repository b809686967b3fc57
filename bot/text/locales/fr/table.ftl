## Les messages publics autour du récit

a-fight = Combat
told-opened = 📣 { $name } : la table est ouverte.
told-closed = 🏁 Le combat est terminé.
told-carried_on = ▶️ On reprend.
told-spoke = 💬 { $text }
story-lost = ⚠️ Ce tour a bien été joué, mais son récit n'a pas pu être publié. Le suivi en montre le résultat.
rolled = 🎲 { $player } lance { $dice } → { $total }
rolled-times = 🎲 { $player } lance { $times } fois { $dice } :
rolled-in-total = au total { $goal }
rolled-no-dice = 🧮 { $player } ne lance aucun dé : { $dice } = { $total }

prompt-gathering = Pour jouer, appuyez sur **Rejoindre**. { $gm } ajoute les ennemis, puis appuie sur **Commencer**.
prompt-turn = { $player }, à toi : { $name }, { $health }
prompt-gm = Round { $round } · en attente du MJ, { $gm }
prompt-paused = Round { $round } · { $gm }, personne n'a joué depuis trois rounds : le combat est en pause.
prompt-decided = { $gm }, termine le combat, ou ajoute un combattant pour le relancer.
prompt-ruling = { $gm }, à toi de trancher.

stage-gathering = en préparation
stage-round = round { $round }
stage-closed = terminé
tracker-empty = Personne pour l'instant.
tracker-before = … { $count } avant
tracker-after = … { $count } de plus
tracker-waiting = ▶ En attente du MJ
scene-auto-flee = fuite automatique
scene-no-clear-shot = pas de visée à distance
mana-left = { $mana }/{ $most } PM
status-hidden = 🌫️ caché
status-dodge = 💨 esquive
status-dodge_all = 💨 esquive tout
status-brace = 🛡️ encaisse
status-brace_all = 🛡️ encaisse tout
status-concentrating = 🔮 se concentre ({ $turns })
status-fleeing = 🏃 tente de fuir
status-newcomer = au prochain round
sheet-secret = Sa fiche est un secret du MJ.

summary-winner = 🏆 Victoire : { $side }, en { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
summary-undecided = { $rounds ->
        [0] Il n'avait pas commencé.
        [one] Pas de vainqueur après 1 round.
       *[other] Pas de vainqueur après { $rounds } rounds.
    }
summary-xp = +{ $xp } XP

## Boutons, menus et formulaires

button-join = Rejoindre
button-foes = Ajouter des ennemis
button-begin = Commencer
button-end = Terminer le combat
button-confirm-end = Terminer le combat
button-cancel = Annuler
button-carry-on = Reprendre
button-gm-turn = Jouer (MJ)
button-details = Détails
button-attack = Attaquer
button-dodge = Esquiver
button-brace = Encaisser
button-use = Utiliser
button-more = Plus…
button-aim = Visée, options…
button-dodge-with = Esquive + compétence
button-weapon = Changer d'arme
button-search = Chercher
button-improvise = Improviser
button-pass = Passer
button-flee = Fuir
button-concentrate-on = Se concentrer : { $name }
button-release = Lancer { $name }
button-escapes = MJ : { $name } s'échappe
button-stays = MJ : { $name } reste
button-played-alone = Les laisser jouer seuls
button-played-by-gm = Je les joue moi-même

menu-weapon = Arme
menu-how = Visée ou art martial
menu-targets = Cibles
menu-monster = Choisis un monstre à ajouter
way-plain = Attaque ordinaire
way-aim = Visée : { $zone }
way-aim-test = Dextérité − { $penalty } − l'armure de la zone
form-improvise-field = Que fais-tu ?
form-improvise-hint = Cela prend ton tour. Le MJ décide de la suite.

## Réponses privées

done = ✅ C'est fait.
cancelled = Annulé. Rien n'a changé.
cancelled-rewards = Annulé. Le combat reste ouvert ; l'XP et le butin que tu avais prévus sont oubliés.
pick-hero = ### Qui joues-tu ?
monster-line = { $hp } PV, { $about }
pick-foes = Choisis le nombre, puis un monstre. { $count ->
        [one] Il y en aura 1, que tu joueras.
       *[other] Il y en aura { $count }, que tu joueras.
    }
pick-foes-auto = Choisis le nombre, puis un monstre. { $count ->
        [one] Il y en aura 1, qui jouera tout seul.
       *[other] Il y en aura { $count }, qui joueront tout seuls.
    }
pick-target = { $name } attaque ({ $weapon }). Quelle cible ?
no-target = Aucun ennemi en vue. Essaie **Chercher**.
pick-ability = Que veut utiliser { $name } ?
pick-skill = { $name } esquive. Avec quelle compétence ?
pick-ability-targets = { $ability } : sur qui ?{ $most ->
        [one] {""}
       *[other] {" "}Jusqu'à { $most } cibles.
    }
pick-weapon = { $name } a en main : { $held }. Changer d'arme prend le tour.
pick-more = { $name } peut aussi :
hidden-turn = { $name } joue, à l'insu des joueurs.
confirm-end = Terminer le combat sur ce bilan ?
confirm-end-early = L'issue du combat n'est pas décidée. Y mettre fin quand même ?
default-weapon = Arme
default-armour = Armure
cannot-post = ⚠️ Je ne peux pas écrire ici : le suivi et certains tours manqueront. Demande à un modérateur de m'accorder **Voir le salon**, **Envoyer des messages** et **Envoyer des messages dans les fils**.
not-in-thread = ⚠️ Je ne peux pas écrire dans ce fil privé : le suivi et certains tours manqueront. Mentionne-moi ici pour m'y ajouter. Si j'y suis déjà, demande à un modérateur de m'accorder **Envoyer des messages dans les fils**.
unread-role-mention = Tu as mentionné mon rôle : Discord me cache donc ton texte. Pour le jouer, fais un appui long ou un clic droit dessus, puis **Applications › Jouer ce message**. La prochaine fois, mentionne { $bot }.
unread-prompt-reply = Discord me cache le texte de cette réponse. Si c'est ton action, fais un appui long ou un clic droit dessus, puis **Applications › Jouer ce message**. La prochaine fois, ajoutes-y { $bot }.
refused-old-preview = Discord m'a envoyé mon aperçu au lieu de ta phrase. Écris-la de nouveau.
not-delivered = ⚠️ C'est enregistré, mais je n'ai pas pu le publier dans le salon. Je le ferai dès que possible ; si cela dure, vérifie que j'ai ici **Voir le salon** et **Envoyer des messages**.
unexpected-error = 😓 Désolé, une erreur s'est produite de mon côté. Le combat est intact : `/init état` montre où il en est.

## Refus

refused-no-fight = Il n'y a pas de combat dans ce salon. Ouvres-en un avec /init ouvrir.
refused-fight-already-open = Ce salon a déjà un combat. Son MJ peut le clore avec /init terminer ; sinon, ouvres-en un autre dans un fil.
refused-fight-over = Ce combat est terminé. Rien n'a changé.
refused-stale = Trop tard : le combat a avancé, et rien n'a changé. Utilise le dernier message, ou /init état.
refused-unknown-button = Je ne connais pas ce bouton. /init état t'en donnera de nouveaux.
refused-outdated-command = Cette commande a changé. Relance Discord et réessaie.
refused-bad-option = « { $value } » ne convient pas ici. Choisis une des suggestions.
refused-too-slow = J'ai trop tardé, et Discord n'a pas ouvert le formulaire. Réessaie.
refused-server-only = Les combats se jouent dans les salons d'un serveur, pas en message privé.
refused-newer-version = Ce combat a été enregistré par une version plus récente du bot. Demande à son hébergeur de le mettre à jour.
refused-managers-only = Il faut pour cela la permission Gérer le serveur.
refused-needs-gm-role = Ce serveur réserve cela aux membres qui ont son rôle de MJ. Demande à un gestionnaire.
refused-gm-only = C'est réservé au MJ de ce combat.
refused-gm-modifiers = Les bonus et malus sont réservés au MJ. Retire-les, ou demande-lui.
refused-not-in-fight = Tu n'as pas de personnage dans ce combat. Entre avec /init rejoindre.
refused-not-yours = Ce n'est pas toi qui joues { $name }.{ $own_count ->
        [0] {""}
       *[other] {" "}Tu joues : { $own }.
    }
refused-turn-of-another = C'est à { $name } de jouer. Tu peux déjà choisir ton action : elle sera jouée à ton tour.
refused-waiting-for-gm = Le combat attend le MJ.
refused-nobody-can-act = Tous ceux qui sont debout perdent chaque tour à cause d'un effet. Mets fin à l'un de ces effets, ou ajoute un combattant.
refused-needs-two-sides = Il faut quelqu'un debout dans deux camps. Les joueurs entrent avec /init rejoindre, les ennemis avec /init ajouter.
refused-already-joined = Tu joues déjà { $name } dans ce combat.
refused-bots-do-not-play = Un bot ne peut pas jouer un combattant. Utilise plutôt l'option auto.
refused-penalty-needs-impassable = Le malus de terrain ne vaut que pour un terrain impraticable ; les autres ont le leur.
refused-ambiguous = « { $name } » peut désigner : { $candidates }. Précise.
refused-unknown-fighter = Personne ici ne s'appelle « { $name } ».{ $known_count ->
        [0] {""}
       *[other] {" "}Au choix : { $known }.
    }
refused-unknown-character = Il n'y a pas de personnage « { $name } ». Au choix : { $known }.
refused-unknown-monster = « { $name } » n'est pas dans le bestiaire. Choisis une suggestion, ou donne-lui des points de vie (pv) pour le créer à la volée.
refused-nothing-to-use = { $name } n'a ni capacité ni objet à utiliser pour l'instant.
refused-no-other-weapon = { $name } n'a pas d'autre arme.
refused-already-in-hand = Déjà en main : { $weapons }. Choisis autre chose.

field-rp = RP
field-count = Nombre
field-modifier = Modificateur
field-aim_penalty = Malus de visée
field-terrain_penalty = Malus de terrain
field-strength = Force
field-dexterity = Dextérité
field-agility = Agilité
field-constitution = Constitution
field-intelligence = Intelligence
field-magic = Magie
field-xp_value = Valeur en XP
field-ac = Classe d'armure
