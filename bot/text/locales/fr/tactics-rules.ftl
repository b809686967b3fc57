## `/config`

house-zone_effects = Un coup visé donne l'effet de sa zone
house-zone = { $zone } (coup visé)
house-notice_range = Distance où l'on repère un combattant caché, en mètres
house-alarm = Alerte : quand les alliés sont prévenus
house-alarm-at_once = aussitôt
    .also = tout de suite, immédiatement, immédiate, immédiat
house-alarm-next_turn = prochain tour
    .also = au prochain tour, tour suivant, au tour suivant, à son tour, différée
house-weakness_factor = Vulnérabilité : dégâts multipliés par
house-taunt_penalty = Provocation : malus contre les autres cibles
house-held_bars_flight = Un combattant agrippé ne peut jamais fuir
house-shield_counter_bonus = Bouclier : bonus aux contres
house-idle_rounds = Rounds sans action avant d'attendre le MJ
refused-unknown-alarm = Pour l'alerte, choisis « { house-alarm-at_once } » ou « { house-alarm-next_turn } ».

## `/règles`

rules-menu-tactics = Une règle de tactique

rule-aim-title = Visée et zones
    .also = viser, localisation, coup visé, effets de zone
rule-aim =
    Si l'attaque touche : jet de Dextérité − le malus de la zone − l'armure portée à cet endroit − l'éventuel malus de distance. Raté, le coup porte quand même, au torse.
    Malus : torse 0, jambe { $aim_leg }, bras { $aim_arm }, main 25, pied { $aim_foot }, tête { $aim_head }, objet { $aim_object }, organe vital { $aim_organ }, œil { $aim_eye }.
    Viser exclut un art martial actif et, à distance, demande une ligne de tir dégagée.
    { $zone_effects_is ->
        [0] Le MJ décide des suites d'un coup visé.
       *[other] Un coup porté à l'une de ces zones donne aussi son effet. Pour les autres, le MJ décide.
            { $zones }
    }
rule-sneak-title = Se cacher, attaque sournoise, chercher
    .also = caché, cachette, discrétion, furtivité, embuscade, fouiller, débusquer
rule-sneak =
    {"**"}Se cacher** prend une action et un jet d'Agilité. Sur une carte, aucun ennemi connu ne doit être au contact ni te voir à découvert. Sans carte, le décor doit offrir des cachettes.
    Un ennemi qui ignore ta présence ne peut ni te cibler ni te contrer. Contre lui, tu as +10 en Force et en Dextérité, et tes dégâts sont doublés, sauf s'il encaisse.
    { $alarm_is ->
        [at_once] Toute attaque ou capacité offensive te révèle.
       *[next_turn] Ta cible te repère alors. Tu peux encore surprendre un autre ennemi qui n'a rien vu.
    }
    {"**"}Chercher** prend une action et un jet d'Intelligence. Tu repères tous les ennemis cachés ; sur une carte, ceux qui sont dans ta ligne de vue.
rule-alarm-title = Vigilance et alerte
    .also = repérer, repéré, sentinelle, alarme, remarquer, perception
rule-alarm =
    Un ennemi repère un combattant caché quand il en est la cible, ou en cherchant.
    Sur une carte, il le repère aussi à { $notice_range } m ou moins, s'il le voit attaquer ou finir son tour à découvert. Un effet qui cache protège de ce dernier cas.
    { $alarm_is ->
        [at_once] Ce qu'un ennemi repère, tous le savent { $alarm }.
       *[next_turn] Chacun repère pour son compte, et alerte ses alliés au début de son { $alarm }. Une sentinelle abattue ou étourdie avant ne prévient personne.
    }
    Les joueurs voient un ennemi caché dès qu'un de leurs combattants l'a repéré.
rule-guard-title = Protéger et provoquer
    .also = protéger, protection, garde, garde du corps, s'interposer, provocation, défi
rule-guard =
    {"**"}Protéger** prend une action. Désigne un allié, au contact sur une carte, et fais un jet de Constitution comme pour encaisser.
    Quel que soit le jet, tu prends à sa place les attaques d'arme jusqu'à ton prochain tour, avec ta propre armure. Tu n'arrêtes ni les sorts, ni les zones d'effet, ni un attaquant que tu n'as pas repéré.
    La **provocation** est un effet. Tant que le provocateur est debout, sa victime a un malus de { $taunt_penalty } à ses attaques d'arme contre tout autre. Un combattant automatique s'en prend à lui.
rule-manoeuvres-title = Pousser, renverser, lutte, désarmer, donner
    .also = manœuvre, bousculer, bousculade, lutter, agripper, saisir, désarmement, à terre
rule-manoeuvres =
    Chacune de ces actions existe dans les deux types de round, et demande le contact sur une carte. Une esquive évite les quatre premières.
    {"**"}Pousser** (Force, puis la cible résiste avec la sienne) : elle recule d'une case, et sort du combat si c'est le vide. Sans place ou sans carte, elle tombe à terre.
    {"**"}Renverser** (Force) : à terre, elle a un malus de { $prone_penalty } à ses jets pendant { $prone_turns } { $prone_turns_is ->
        [one] tour
       *[other] tours
    }.
    {"**"}Lutte** (Force) : agrippée, elle ne peut pas bouger, et a un malus de { $held_penalty } à ses jets pendant { $held_turns } { $held_turns_is ->
        [one] tour
       *[other] tours
    }.
    {"**"}Désarmer** (Dextérité) : son arme principale tombe au sol.
    {"**"}Donner** un objet à un allié : pas de jet.
    Dans une combo, fuir, encaisser, protéger, se cacher et chercher sont aussi des manœuvres. Pour toute autre, décris-la et le MJ tranche.
rule-saves-title = Sauvegardes, vulnérabilités, Résolu
    .also = jet de sauvegarde, moitié, vulnérable, faiblesse, résolu
rule-saves =
    Certaines capacités laissent une **sauvegarde** : chaque cible atteinte teste la caractéristique indiquée. Réussi, le jet évite l'effet et, selon la capacité, tous les dégâts ou la moitié.
    Une **vulnérabilité** multiplie par { $weakness_factor } les dégâts de son élément, avant la sauvegarde ou l'encaissement.
    Un combattant **Résolu** teste sa Constitution à chaque tour contre un effet qui le lui ferait perdre. Une réussite met fin à l'effet.
rule-waiting-title = Attente, recharge et capacités verrouillées
    .also = délai, recharge, récupération, verrouillé, débloquer, souffle
rule-waiting =
    {"**"}Attente** 2 : une fois utilisée, la capacité est indisponible pendant tes 2 tours suivants.
    {"**"}Recharge** 33 % : une fois utilisée, elle a 33 % de chances de revenir au début de chacun de tes tours. En combos, les deux se règlent en début de round.
    Une capacité **verrouillée** attend un déclencheur, ou le MJ.
rule-out-title = Se rendre, être hors de combat
    .also = se rendre, reddition, capituler, prisonnier, chute, gouffre
rule-out =
    Qui se rend, tombe dans le vide ou est déclaré mort est hors de combat : il ne joue plus, ne peut être ni ciblé ni soigné, et ne compte pour aucun camp.
    Sa valeur en XP revient à qui l'a poussé, ou sinon au dernier ennemi qui l'a blessé. À la différence d'un fuyard, il garde sa propre XP.
    Tu peux te rendre à tout moment, avec `/fuir se_rendre`. Seul le MJ fait revenir un combattant.
rule-triggers-title = Déclencheurs et phases de boss
    .also = déclencheur, boss, phase, invoquer, invocation, renforts
rule-triggers =
    Un déclencheur se joue tout seul : sous une part des PV ou au KO (une fois chacun), à un round donné, tous les quelques rounds, ou quand son porteur touche ou est touché.
    Il peut donner un effet, blesser, soigner, débloquer une capacité, invoquer, dire une réplique ou sortir son porteur du combat. Ceux du combat lui-même ne font qu'invoquer ou parler.
    Il attend la fin du coup ou de la capacité, et peut donc agir entre deux coups d'une combo. Qui est invoqué en début de round y joue déjà.
    Les chances affichées comptent les déclencheurs que tu connais.

## `/aide`

help-out-out = { $name } est hors de combat, sauf décision du MJ.

help-tactics-title = Au-delà de l'attaque
help-tactics =
    {"**"}Protéger** un allié, et prendre les coups à sa place
    {"**"}Pousser** un ennemi : dans le vide, il sort du combat
    {"**"}Renverser**, **Désarmer** ou **Lutter**, pour gâcher son prochain tour
    {"**"}Viser** une zone pour son effet : ratée, la visée touche quand même
    {"**"}Se cacher**, puis frapper par surprise pour doubler les dégâts
    {"**"}Donner** une potion, ou **Se rendre**
    Tout est sous **Plus…**. Ou écris-le : « je protège Aria », « je me cache ».
    -# En commandes : `/attaquer manœuvre`, `/encaisser protéger`, `/esquiver se_cacher`, `/utiliser donner_à`, `/fuir se_rendre`.
    -# `/règles protéger`, `pousser`, `zones` ou `se cacher` donne les valeurs de ce combat.

help-bosses-title = Boss et déclencheurs
help-bosses =
    Un déclencheur joue les phases d'un boss à ta place. Écris-le comme tu le dirais, je te le relis avant de l'enregistrer :
    `sous 50 % PV : effet Rage, invoque 2 Kobolds, dis "À moi !"`
    `round 3 : 2 Bandits arrivent en A1`
    Pour en voir à l'œuvre, ajoute la rencontre **Le roi ogre** ou **Le camp des bandits**.
    -# **Déclencheurs** est dans l'éditeur de fiche et dans ton panneau. `/mj hors-combat` retire un prisonnier du combat. `/règles déclencheurs`, `sauvegardes` et `recharge` en disent plus.

## Rencontres toutes prêtes

scene-heroes-hidden = Les héros commencent cachés.
option-heroes_hidden = Avant le début du combat : les héros le commencent cachés
    .name = héros_cachés
refused-too-late-to-begin-hidden = Le combat a commencé. Utilise /mj cacher ou /mj révéler sur chaque combattant.
