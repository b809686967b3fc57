## Ce que le lecteur peut faire maintenant

help-now-title = Que faire maintenant ?
help-now-direct =
    {"**"}J'arbitre les combats dans les salons d'un serveur.**
    Tapes-y `/aide` pour en ouvrir ou en rejoindre un. Ici, `/jet` lance n'importe quels dés.
help-now-no-fight =
    {"**"}Pas encore de combat dans ce salon.**
    Ouvres-en un comme MJ : les joueurs le rejoignent d'un bouton. Ou défie quelqu'un avec `/duel`.
help-now-no-fight-player =
    {"**"}Pas encore de combat dans ce salon.**
    Quand un MJ en ouvre un, appuie sur **Rejoindre**. D'ici là, crée un personnage, ou défie quelqu'un avec `/duel`.
help-now-gathering =
    {"**"}Un combat se prépare.**
    Appuie sur **Rejoindre**, avec ton personnage ou un héros tout prêt.
help-now-joined =
    {"**"}Tu es de la partie.**
    Le MJ va commencer, et je te mentionnerai à ton tour.
help-now-onlooker =
    {"**"}Un combat est en cours.**
    Tu peux encore le **Rejoindre**, et jouer dès le prochain round.
help-now-turn =
    {"**"}À toi de jouer : { $name }.**
    Choisis une action dans le menu : il donne tes chances, et la joue aussitôt. **Plus…** propose les armes, la visée et le reste.
help-now-combo-turn =
    {"**"}À toi de jouer : { $name }.**
    Choisis une action dans le menu pour la déclarer aussitôt, ou compose la tienne avec **Combo…**. Le round se résout quand tout le monde a déclaré.
help-now-waiting =
    {"**"}{ $name } attend son tour.**
    Je te mentionnerai. Ou choisis dès maintenant : ton action reste secrète, et sera jouée à ton tour.
help-now-out =
    {"**"}Tu n'as pas de tour à jouer pour l'instant.**
    { $why } Tu peux suivre le combat ici.
help-out-down = { $name } est KO, en attendant des soins.
help-out-fled = { $name } a quitté le combat.
help-out-auto = { $name } est en jeu automatique, que le MJ peut couper.
help-now-decided =
    {"**"}L'issue du combat est décidée.**
    L'XP et les blessures sont enregistrées quand le MJ le termine.
help-now-gm-gathering =
    {"**"}Tu es le MJ.**
    Les joueurs appuient sur **Rejoindre**. Ajoute des ennemis et commence depuis ton panneau.
help-now-gm =
    {"**"}Tu es le MJ.**
    Tout est dans ton panneau privé : le tour de tes combattants, dégâts, effets, récit, annulation. **MJ**, sous chaque tour, l'ouvre aussi.
help-now-gm-decided =
    {"**"}L'issue du combat est décidée.**
    Termine-le pour distribuer l'XP et le butin, ou ajoute un combattant depuis ton panneau pour continuer.
help-now-duel-onlooker =
    {"**"}Deux joueurs se battent en duel ici.**
    Personne d'autre ne peut s'y joindre. Pour le tien, tape `/duel` dans un autre salon ou un fil.
help-now-duel-gathering =
    {"**"}Le duel n'a pas commencé.**
    Il débute quand chacun a son personnage, et a accepté la fiche de l'autre.
help-now-duel-decided =
    {"**"}Le duel ne peut pas aller plus loin.**
    Termine-le pour garder l'XP et les blessures, ou propose d'annuler la dernière action.
help-also =
    -# `/chances` évalue une action avant de la jouer.
    -# `/règles` explique le jeu.
menu-help = Plus d'aide…
button-start-fight = Ouvrir un combat
button-new-character = Créer un perso
button-standing = Combat et fiche

## Sujets

help-start-title = Premiers pas
help-start =
    J'arbitre vos combats : je lance les dés, j'applique les règles et je retiens tout, même à un tour par jour.
    1. Le MJ appuie sur **Ouvrir un combat** dans `/aide`, ou tape `/init ouvrir`.
    2. Les joueurs appuient sur **Rejoindre**.
    3. Le MJ ajoute des ennemis, puis appuie sur **Commencer**.
    4. Quand je te mentionne, choisis une action dans le menu.
    -# Le message épinglé montre l'ordre de passage. `/jet` lance n'importe quels dés, ou une compétence : `/jet Discrétion -10`.

help-turn-title = Ton tour
help-turn =
    Une action par tour. **Le menu** liste les plus probables avec leurs chances, et joue aussitôt.
    {"**"}Esquiver** : éviter la prochaine attaque
    {"**"}Encaisser** : diviser le prochain coup par 3, et riposter
    {"**"}Utiliser** : un sort, une technique, une compétence ou un objet
    {"**"}Plus…** : viser, changer d'arme, chercher, fuir, improviser, passer
    {"**"}Détails** : tous les jets, en privé
    -# En commandes : `/attaquer`, `/esquiver`, `/encaisser`, `/utiliser`, `/concentrer`, `/arme`, `/chercher`, `/fuir`, `/improviser`, `/passer`. Ajoute `rp:` pour une ligne de RP. Une action refusée ne coûte rien.

help-gm-title = Pour le MJ
help-gm =
    {"**"}MJ**, sous chaque tour, ouvre ton panneau privé.
    {"**"}Dégâts**, **Soins**, **Effet**, **Dire**, **Sauter le tour** et **Défaire** ont leur bouton.
    Choisis des combattants pour le reste : cacher, renommer, objets, jets, camps…
    Le dernier menu propose les ennemis, le décor, le rythme, le journal et la fin.
    De tes combattants, les joueurs ne voient que l'état général, et rien de ceux qui sont cachés.
    -# `/mj` et `/init` font de même en commandes. `/init ajouter` prend toutes les caractéristiques. `/groupe jet` demande un jet aux joueurs.

## `/règles`, sans sujet

rule-overview-title = Le jeu en bref
rule-overview =
    Lance un d100 : c'est réussi s'il est inférieur ou égal au seuil. Réussite critique jusqu'à { $critical_success }, échec critique à partir de { $critical_failure }.
    Une attaque teste la Force, la Dextérité ou la Magie. Elle inflige les dés de l'arme plus ce score ÷ { $bonus_divisor }, sauf si l'armure l'arrête. Le dernier camp debout l'emporte.

    {"**"}Rounds classiques**
    Une action chacun, par ordre d'initiative (Agilité + Intelligence) : attaquer, esquiver, encaisser, utiliser un sort ou un objet, fuir…

    {"**"}Rounds en combos**
    Enchaîne des actions, pour 5 points au plus, payés sur une réserve ⚡. Vide, elle regagne initiative ÷ { $pool_divisor } + un dé à { $pool_die } faces. Le plus lent déclare en premier, puis le plus rapide agit en premier.
