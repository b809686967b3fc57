## Commandes

command-gm = Mener le combat : arbitrage, effets, secrets, annulation
    .name = mj
command-gm-damage = Infliger des dégâts, sans protection
    .name = dégâts
option-gm-damage-amount = Un nombre ou des dés, comme 7 ou 2d6
    .name = montant
command-gm-heal = Rendre des points de vie
    .name = soins
option-gm-heal-amount = Un nombre ou des dés, comme 7 ou 2d6
    .name = montant
command-gm-effect = Donner un effet, tout prêt ou de ton cru
    .name = effet
option-gm-effect-name = Poison, Étourdissement, Hâte… ou un autre nom
    .name = nom
option-gm-effect-turns = Nombre de tours ; 0 pour durer sans fin
    .name = tours
option-gm-effect-damage = Dégâts à chaque tour
    .name = dégâts
option-gm-effect-heal = Soins à chaque tour
    .name = soins
option-gm-effect-tests = Ajouté à tous les jets
    .name = jets
option-gm-effect-strength = Ajouté à la Force
    .name = force
option-gm-effect-dexterity = Ajouté à la Dextérité
    .name = dextérité
option-gm-effect-agility = Ajouté à l'Agilité
    .name = agilité
option-gm-effect-constitution = Ajouté à la Constitution
option-gm-effect-intelligence = Ajouté à l'Intelligence
option-gm-effect-magic = Ajouté à la Magie
    .name = magie
option-gm-effect-armour = Ajouté à la classe d'armure
    .name = ca
option-gm-effect-initiative = Ajouté à l'initiative
option-gm-effect-combo_cost = Ajouté au coût des combos
    .name = coût_combo
option-gm-effect-free_moves = Déplacements sans malus
    .name = déplacements
option-gm-effect-skip = Fait perdre ses tours
    .name = perd_son_tour
option-gm-effect-hidden = Cache son porteur
    .name = caché
option-gm-effect-uncounterable = Son porteur ne peut pas être contré
    .name = incontrable
command-gm-end-effect = Mettre fin à un effet
    .name = fin-effet
option-gm-end-effect-name = Quel effet
    .name = nom
option-fighter = Quel combattant
    .name = combattant
command-gm-modifier = Modifier le prochain jet, la prochaine visée ou action, ou débloquer une capacité
    .name = modificateur
option-gm-modifier-modifier = Ajouté au prochain jet ; 0 le retire
    .name = modificateur
option-gm-modifier-aim_penalty = Retiré de la prochaine visée, pour la distance
    .name = malus_visée
option-gm-modifier-uncounterable = La prochaine action ne peut être ni contrée ni esquivée
    .name = incontrable
command-gm-test = Demander un jet, simple ou opposé, public ou secret
    .name = jet
option-gm-test-characteristic = La caractéristique ou la compétence testée
    .name = caractéristique
option-gm-test-modifier = Ajouté au seuil
    .name = modificateur
command-gm-hide = Cacher un combattant, ou seulement ses chiffres
    .name = cacher
option-gm-hide-numbers = Rendre plutôt ses chiffres secrets
    .name = chiffres
command-gm-reveal = Révéler un combattant caché, ou ses chiffres
    .name = révéler
option-gm-reveal-numbers = Montrer plutôt sa fiche, ses PV et ses jets
    .name = chiffres
command-gm-give = Donner un objet, une arme ou de l'or, en combat ou non
    .name = donner
option-gm-give-item = Une suggestion, ou un autre nom
    .name = objet
option-gm-give-heal = Les soins d'un nouvel objet
    .name = soins
option-gm-give-damage = Les dégâts d'un nouvel objet ou d'une arme
    .name = dégâts
option-gm-give-weapon_kind = En fait une arme de ce type
    .name = type_arme
command-gm-take = Retirer un objet, une arme ou de l'or, en combat ou non
    .name = prendre
option-gm-take-item = Ce que tu retires
    .name = objet
option-gm-take-count = Combien (tout, par défaut)
    .name = nombre
command-gm-side = Faire changer de camp
    .name = camp
command-gm-player = Confier un combattant à un joueur, ou le reprendre
    .name = joueur
option-gm-player-player = Qui le joue ; laisse vide pour le reprendre
    .name = joueur
command-gm-auto = Activer ou couper le jeu automatique
option-gm-auto-on = Il joue tout seul (oui par défaut)
    .name = actif
command-gm-scene = Changer le terrain, la fuite, la ligne de tir ou les cachettes
    .name = décor
option-gm-scene-clear_shot = La visée à distance est possible
    .name = tir_dégagé
command-gm-ruling = Trancher une improvisation, une fuite ou un coup visé
    .name = trancher
option-gm-ruling-verdict = Laisse tout vide pour avoir des boutons
choice-verdict-success = Réussite
choice-verdict-failure = Échec
option-gm-ruling-text = Ce qui se passe
    .name = texte
command-gm-skip = Sauter le tour en cours
    .name = sauter
command-gm-turn = Faire jouer un autre combattant maintenant
    .name = tour
command-gm-undo = Annuler la dernière commande ; en duel, le proposer
    .name = annuler
command-gm-correct = Défaire une ancienne action : dégâts, soins, effets, XP, PM et utilisations
    .name = corriger
option-gm-correct-entry = Son numéro dans ton /init journal
    .name = entrée
command-gm-co-gm = Ajouter ou retirer un co-MJ
    .name = co-mj
option-gm-co-gm-member = Quel membre
    .name = membre
option-gm-co-gm-remove = Le retirer
    .name = retirer
command-gm-hand-over = Céder ta place de MJ dans ce combat
    .name = céder
option-gm-hand-over-member = Le nouveau MJ
    .name = membre
command-gm-take-over = Gestionnaires : devenir MJ d'un combat abandonné
    .name = reprendre
command-init-log = Lire l'historique du dernier combat de ce salon
    .name = journal
option-init-log-entry = Ouvrir à ce numéro d'entrée
    .name = entrée
field-amount = Montant

## Effets tout prêts ; `.also` en donne les autres noms

ready-poison = Poison
    .also = empoisonné, empoisonnée, empoisonnement, venin
ready-bleeding = Saignement
    .also = hémorragie, saigne, en sang
ready-burn = Brûlure
    .also = en feu, feu, en flammes, enflammé, enflammée, brûlé, brûlée, embrasé, embrasée
ready-stun = Étourdissement
    .also = étourdi, étourdie, étourdir, sonné, sonnée, assommé, assommée
ready-sleep = Sommeil
    .also = endormi, endormie, dort, inconscient, inconsciente
ready-paralysis = Paralysie
    .also = paralysé, paralysée, pétrifié, pétrifiée
ready-blindness = Cécité
    .also = aveuglement, aveugle, aveuglée
ready-fear = Peur
    .also = effrayé, effrayée, apeuré, apeurée, terrifié, terrifiée, terreur, effroi
ready-slow = Lenteur
    .also = ralenti, ralentie, ralentissement, lent, lente
ready-weakness = Faiblesse
    .also = affaibli, affaiblie, affaiblissement, faible
ready-hurt-arm = Bras blessé
    .also = bras cassé
ready-hurt-leg = Jambe blessée
    .also = jambe cassée
ready-haste = Hâte
    .also = célérité, accéléré, accélérée, rapidité
ready-invisibility = Invisibilité
ready-regeneration = Régénération
    .also = régénère
ready-blessing = Bénédiction
    .also = béni, bénie
ready-shield = Protection
    .also = protégé, protégée, bouclier
ready-rage = Rage
    .also = enragé, enragée, furie
ready-elusive = Insaisissable
    .also = incontrable
ready-taunt = Provocation
    .also = provoqué, provoquée, nargué, narguée

## Dans le salon

told-undone = ↩️ Annulé :
undo-question = ↩️ Ta dernière modification ne s'annule pas ainsi : l'annulation ne touche ni au récit, ni aux échéances, ni aux pauses, ni aux actions prévues, ni au choix des MJ. Voici ce qui serait annulé à la place :
button-undo-step = Revenir sur cette action
told-corrected = 🩹 Correction de l'entrée #{ $number } :
told-sheet_read = 📝 Un joueur a modifié une fiche depuis son arrivée.
told-sheet_revised = 📝 La fiche de { $name } est mise à jour.
told-refunded = 🩹 Correction → { $name } : { $what }
told-unprompted-hidden = 🫥 { $name } reste à l'affût.
hidden-advice = 🫥 Le combat ne s'arrête pas pour un combattant caché : sans ordres permanents, il reste à l'affût. Pour qu'il frappe le premier, désigne-le comme `instigateur` dans `/init commencer`. Une fois le combat commencé, donne-lui d'avance sa prochaine action (option `avec`), ou joue-le aussitôt avec `/mj tour`.
hidden-went-by = 🫥 Le combat ne s'arrête pas pour les combattants cachés : le premier tour est passé pour { $names }. Donne d'avance la prochaine action (option `avec`).
hidden-play-now = Tu peux encore jouer ce tour, ici ou avec `/mj tour`. Le salon verra que le combat t'attend.
button-play-now = Jouer { $name } maintenant
told-ruled = ⚖️ Le MJ tranche pour { $name } : { $ruling }
ruled-success = c'est réussi !
ruled-failure = c'est raté.
told-gm-added = 🎩 Un co-MJ rejoint la table.
told-gm-removed = 🎩 Un co-MJ quitte la table.
told-gm-handed = 🎩 Le MJ cède sa place.
told-gm-taken = 🎩 Un gestionnaire du serveur reprend le combat.
gms = MJ : { $gm }{ $count ->
        [0] {""}
       *[other] , avec { $others }
    }
prompt-held = Round { $round } · { $gm }, le jeu automatique est suspendu après l'annulation.
prompt-held-until = Il reprendra de lui-même le { $when }.
button-rule-attempt = MJ : trancher pour { $name }
button-rule-consequence = MJ : coup visé sur { $name }

## Réponses privées

panel-attempt = ⚖️ Que donne ce que tente { $name } ?
panel-consequence = ⚖️ Qu'arrive-t-il à { $name } ?
menu-test = Demander un jet
menu-consequence = Dégâts, effet ou hors de combat, pour…
menu-effect = Donner un effet
button-works = Réussite
button-fails = Échec
button-describe = Raconter…
button-describe-harm = Dégâts, soins, récit…
button-disarm = Désarmer
form-ruling-text = Ce qui se passe
form-ruling-damage = Dégâts qu'il subit (7, 2d6…)
form-ruling-heal = Soins qu'il reçoit
log-title = 📜 **Journal** · { $first } à { $last } sur { $total }
log-undone = { $number } (annulée)
button-log-first = Début
button-log-older = ◀ Avant
button-log-newer = Après ▶
button-log-last = Fin
correction-title = 🩹 Corriger l'entrée **#{ $number }** ?
correction-will = Ce qui va changer :
correction-hp = { $change } PV ({ $hp } → { $to })
correction-ends = l'effet { $effect } prend fin
correction-restores = l'effet { $effect } revient
correction-xp = { $change } XP
correction-mana = { $change } PM
correction-uses = { $change } { $count ->
        [one] utilisation
       *[other] utilisations
    } ({ $name })
correction-unclaimed = l'XP de sa défaite est de nouveau à gagner
correction-which = 🩹 L'entrée **#{ $number }** contient plusieurs actions. Laquelle faut-il corriger ?
menu-correction = L'action à corriger…
correction-lost-gone = ⚠️ { $name } a quitté le combat : rien ne change de son côté.
correction-lost-knock-out = ⚠️ Les effets, la posture ou la concentration que { $name } a pu perdre en tombant KO ne reviennent pas.
correction-lost-concentration = ⚠️ { $name } ne retrouve pas sa concentration.
correction-lost-ability = ⚠️ { $name } n'a plus cette capacité ou cet objet : son coût ne peut pas lui être rendu.
correction-lost-cancelled-use = ⚠️ Ce que { $name } a dépensé pour la capacité contrée ne peut pas lui être rendu.
correction-keeps = Rien d'autre ne change : ni les tours suivants, ni les postures, la discrétion, la concentration ou l'initiative.
button-correct = Corriger

## Refus

refused-nothing-given = Indique au moins une chose à changer.
refused-nothing-to-undo = Il n'y a plus rien à annuler. Je garde au plus les { $limit } dernières commandes.
refused-which-hidden = Tous les combattants que tu joues sont cachés : { $names }. Précise lequel avec l'option `avec`.
refused-no-such-entry = Les entrées vont de 1 à { $last }. /init journal les montre.
refused-entry-undone = L'entrée #{ $number } a été annulée : il n'y a rien à corriger.
refused-already-corrected = L'entrée #{ $number } a déjà été corrigée.
refused-nothing-to-correct = L'entrée #{ $number } n'a plus rien à défaire. Vérifie son numéro dans ton /init journal : les joueurs ne comptent pas comme toi.
refused-preview-outdated = Le combat a changé depuis cet aperçu. Relance /mj corriger sur l'entrée #{ $number }.
refused-panel-used = Tu as agi depuis l'ouverture de ce panneau : rien de plus n'a changé. Rouvre-le avec son bouton, ou avec /mj trancher.
refused-flight-needs-verdict = { $name } tente de fuir : donne un verdict, ou utilise les boutons du dernier message.
refused-weapons-do-not-heal = Une arme ne soigne pas. Retire les soins, ou le type d'arme.
refused-already-gm = Ce membre mène déjà ce combat.
refused-not-a-co-gm = Ce membre n'est pas co-MJ. Le MJ, lui, laisse sa place avec /mj céder.
refused-too-many-co-gms = Un combat compte au plus { $limit } co-MJ.
refused-lead-gm-only = C'est réservé au MJ du combat, pas à ses co-MJ.
refused-cannot-be-gm = Un MJ doit être une personne, avec le rôle de MJ du serveur s'il en a un.
refused-duel-has-no-gm = Un duel n'a pas de MJ : personne ne peut faire cela.

## `/aide`

help-rulings-title = Arbitrage et erreurs
help-rulings =
    `/mj` est réservée au MJ du combat, et répond toujours en privé.
    `dégâts`, `soins`, `effet`, `fin-effet`, `donner`, `prendre` : agir sur un combattant
    `cacher`, `révéler` : un combattant, ou seulement ses chiffres
    `hors-combat` : un combattant se rend, meurt, tombe ou revient
    `camp`, `joueur`, `auto` : pour qui il se bat, et qui le joue
    `décor`, `modificateur`, `jet`, `trancher` : le terrain, les bonus et les verdicts
    `sauter`, `tour` : sauter un tour, ou donner la main
    `annuler` revient sur la dernière commande. `corriger` défait une entrée plus ancienne de `/init journal`.
    `co-mj`, `céder`, `reprendre` : qui mène le combat
