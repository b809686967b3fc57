## Un déclencheur en toutes lettres. `bot/sheets/triggers` doit pouvoir relire chacun de ces textes.

trigger-when-hp_below = sous { $number } % des PV
trigger-when-round = au round { $number }
trigger-when-every = { $count ->
        [1] à chaque round
       *[other] tous les { $number } rounds
    }
trigger-when-down = à 0 PV
trigger-when-hits = à chaque coup porté
trigger-when-is_hit = à chaque coup reçu

trigger-do-effect = effet { $effect }{ $on ->
        [nobody] {""}
        [self] {" "}sur lui-même
        [hits] {" "}sur sa cible
        [down] {" "}sur celui qui l'a abattu
       *[other] {" "}sur son attaquant
    }
trigger-do-damage = { $on ->
        [self] subit { $dice } de dégâts
        [hits] { $dice } de dégâts à sa cible
        [down] { $dice } de dégâts à celui qui l'a abattu
       *[other] { $dice } de dégâts à son attaquant
    }
trigger-do-heal = { $on ->
        [self] regagne { $dice } PV
        [hits] sa cible regagne { $dice } PV
        [down] celui qui l'a abattu regagne { $dice } PV
       *[other] son attaquant regagne { $dice } PV
    }
trigger-do-unlock = débloque { $name }
trigger-do-summon = invoque { $count } × { $name }
trigger-do-at = en { $square }
trigger-do-side = dans le camp { $side }
trigger-do-say = dit { $text }
trigger-do-fled = s'enfuit
trigger-do-surrendered = se rend
trigger-do-dead = meurt
trigger-do-fallen = tombe dans le vide
trigger-endless = sans fin

## Ce qui n'a pas été compris

refused-trigger-unread = Je n'ai pas compris « { $text } ».
refused-trigger-needs-when = Commence par le moment : « sous 50 % PV : », « round 3 : », « tous les 2 rounds : », « quand il touche : », « quand il est touché : » ou « à sa mort : ».
refused-trigger-unknown-when = Je ne connais pas le moment « { $text } ». Un déclencheur agit sous une part des PV, à un round, tous les quelques rounds, quand il touche, quand il est touché ou à sa mort.
refused-trigger-does-nothing = Dis ce qui se passe alors : un effet, des dégâts, un soin, une capacité débloquée, une invocation, une réplique, la fuite ou la reddition.
refused-trigger-above-hp = Il n'a que { $most } PV : { $points } PV n'est donc pas un seuil.
refused-trigger-unknown-effect = Aucun effet ne s'appelle « { $name } » : il ne ferait rien. Dis ce qu'il fait : effet { $name } (Force +10, 3 tours).
refused-trigger-unknown-sheet = Il n'y a pas de « { $name } » parmi tes fiches ni parmi les monstres de base. Crée sa fiche d'abord, avec /bestiaire.
refused-trigger-how-many = Combien de « { $name } » ? Donne un nombre fixe, comme 2.
refused-trigger-say-needs-quotes = Mets la réplique entre guillemets : dit « Vous allez payer ! ».
refused-trigger-whom = Pour qui est « { $text } » ? Écris « subit… » pour le combattant lui-même, ou « … à l'attaquant ». Un déclencheur n'atteint personne d'autre.
refused-trigger-no-other = Au début d'un round, il n'y a ni attaquant ni cible : il ne peut agir que sur le combattant lui-même.
refused-trigger-no-element = Les dégâts d'un déclencheur n'ont pas d'élément. Enlève « { $text } ».
refused-too-many-triggers = Une fiche ou un combat a { $limit } déclencheurs au plus.

## Les doutes sur ce qui l'a été

import-trigger-respelt = J'ai lu « { $meant } » pour « { $text } ».
import-trigger-in-percent = Un seuil est une part des PV : { $points } PV sur { $most } donnent { $percent } %.
import-trigger-whom = « { $text } » ne dit pas pour qui : vérifie la lecture.
import-trigger-not-locked = { $name } n'est pas une capacité verrouillée : la débloquer ne change rien.
import-trigger-inert-effect = L'effet { $name } ne fait rien : ce n'est qu'une étiquette.
import-trigger-already-down = Des dégâts ne font rien à un combattant déjà tombé.

## Les modifier

gm-act-triggers = Déclencheurs
    .about = Ce qu'il fait tout seul : blessé, touché, à un round donné…
gm-act-fight-triggers = Déclencheurs du combat
    .about = Des renforts ou une ligne de récit, à un round donné
triggers-title = Déclencheurs
triggers-fight = Le combat
triggers-none-sheet = Aucun déclencheur pour l'instant. Un déclencheur agit tout seul, le moment venu : *sous 50 % PV : effet Rage, invoque 2 Gobelins*.
triggers-none-fight = Le combat n'a pas de déclencheur à lui. Un tel déclencheur fait entrer des renforts ou dit une réplique, sans que les joueurs le voient venir : *round 3 : 2 Bandits arrivent en A1*.
triggers-this-fight-only = Ce que tu changes ici ne vaut que pour ce combat.
triggers-fired = déjà déclenché
triggers-past = round passé
triggers-add = Ajouter un déclencheur : quand…
triggers-others = Les déclencheurs d'un combattant…
triggers-then = Que se passe-t-il alors ?
triggers-also = Ajouter une conséquence…
triggers-without = Enlever une conséquence…
triggers-write = Écrire en texte
triggers-rewrite = Modifier en texte
triggers-save = Enregistrer
triggers-save-and-lock = Enregistrer et verrouiller { $names }
triggers-save-understood = { $count ->
        [one] N'enregistrer que celui qui est compris
       *[other] N'enregistrer que les { $count } compris
    }
triggers-not-saved = Vérifie cette lecture : rien n'est encore enregistré.
triggers-saved = { $count ->
        [one] Déclencheur enregistré.
       *[other] { $count } déclencheurs enregistrés.
    }
triggers-removed = Déclencheur retiré : { $when }.
triggers-unread = Pas compris : « { $text } »
triggers-copy = { $name } ({ $hp } PV)
triggers-copied = Le déclencheur garde sa propre copie de : { $sheets }.
triggers-too-late = Le combat en est au round { $round } : un déclencheur prévu pour ce round ou avant n'agira pas.
triggers-at-once = { $name } est déjà sous ce seuil : le déclencheur agira dès que tu enregistres.
triggers-at-start = { $name } est déjà sous ce seuil : le déclencheur agira au début du combat.
triggers-no-such-square = Le combat n'a pas de case { $square } pour l'instant. Sans elle, ils rejoignent leur camp.

trigger-menu-hp_below = Sous une part de ses PV…
    .about = Une seule fois : une deuxième phase, une fuite, une reddition
trigger-menu-round = À un round donné…
trigger-menu-every = À intervalles réguliers…
trigger-menu-hits = À chaque coup porté
    .about = Chaque fois qu'un coup de son arme porte
trigger-menu-is_hit = À chaque coup reçu
    .about = Chaque fois qu'un coup d'arme l'atteint
trigger-menu-down = À 0 PV
trigger-menu-effect = Un effet tout prêt…
    .about = Rage, Poison, Régénération…
trigger-menu-own-effect = Un effet de sa fiche…
trigger-menu-new-effect = Un nouvel effet…
    .about = Reprends son nom pour lui faire faire plusieurs choses
trigger-menu-damage = Des dégâts…
trigger-menu-heal = Un soin…
trigger-menu-unlock = Débloquer une capacité…
trigger-menu-summon = Faire entrer des combattants…
trigger-menu-say = Dire une réplique…
trigger-menu-fled = Il s'enfuit
trigger-menu-surrendered = Il se rend
trigger-menu-dead = Il meurt

trigger-ask-text = Déclencheurs, un par ligne
    .hint = sous 50 % PV : effet Rage, invoque 2 Gobelins, dis « À moi ! »
    .about = Commence par : sous 50 % PV, round 3, tous les 2 rounds, quand il touche, est touché, meurt.
    .fight = round 3 : 2 Bandits arrivent en A1, dis « Un cor sonne. »
trigger-ask-hp_below = Sous quel pourcentage de ses PV ?
trigger-ask-round = Au début de quel round ?
    .hint = 3
trigger-ask-every = Tous les combien de rounds ?
    .hint = 2
trigger-ask-effect = Effet
trigger-ask-turns = Durée en tours
    .hint = Vide : sa durée habituelle. 0 : sans fin
trigger-ask-name = Nom
trigger-ask-does = Ce qu'il fait
trigger-ask-amount = Combien
    .hint = +15, -10, ou des dés comme 1d4
trigger-ask-lasts = Durée en tours
    .hint = Vide : sans fin
trigger-ask-damage = Dégâts
    .hint = 1d4
trigger-ask-heal = Points de vie regagnés
    .hint = 1d6
trigger-ask-on = Pour qui
trigger-ask-unlock = Capacité
trigger-ask-sheet = Qui arrive
trigger-ask-named = Ou un nom absent de la liste
trigger-ask-count = Combien
trigger-ask-at = Case, sur une carte
    .hint = A1. Vide : près de l'invocateur, ou avec leur camp
trigger-ask-side = Camp, si ce n'est pas l'habituel
trigger-ask-say = La réplique, telle que tous la liront
trigger-party-self = Lui-même
trigger-party-target = Sa cible
trigger-party-attacker = Son attaquant

refused-trigger-gone = Ce déclencheur a été modifié ou retiré depuis. Rouvre la liste.
refused-trigger-draft-gone = Ce brouillon est trop ancien, et rien n'en a été enregistré. Repars de la liste des déclencheurs.
refused-trigger-already-there = Ce déclencheur est déjà dans la liste.
refused-trigger-needs-no-amount = Ce choix ne prend pas de valeur. Laisse « Combien » vide.
refused-trigger-monster-closed = { $name } est un monstre de base, dont la fiche est fermée aux joueurs. Invoque une de tes fiches, ou demande au MJ de poser ce déclencheur dans le combat.
refused-triggers-too-large = Ces déclencheurs invoquent trop de grandes fiches pour être gardés ensemble. Retire une invocation.
refused-summons-too-deep = Une fiche invoquée peut en invoquer d'autres, mais sur { $limit } niveaux au plus.
