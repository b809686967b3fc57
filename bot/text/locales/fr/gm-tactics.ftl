## Le décor

option-hiding_places = Sans carte, il y a de quoi se cacher (oui dans un nouveau combat)
    .name = cachettes
gm-tick-hiding_places = Il y a de quoi se cacher

## Hors de combat

command-gm-out = Mettre des combattants hors de combat, ou les ramener
    .name = hors-combat
option-gm-out-reason = Ce qui leur arrive
    .name = raison
choice-out-surrendered = Se rend
choice-out-dead = Meurt
choice-out-fallen = Tombe dans le vide
choice-out-back = Revient au combat
gm-act-out = Mettre hors de combat
    .about = Reddition, mort ou chute
gm-act-back = Ramener au combat
gm-ask-reason = Ce qui lui arrive
out-xp-unearned = 🎖️ Aucun adversaire n'a blessé { $names } : personne ne gagne cette XP ({ $xp }). Tu pourras la distribuer en terminant le combat.

## Discrétion, capacités et provocation

option-gm-hide-noticed_by = Les adversaires qui l'ont tout de même repéré
    .name = repéré_par
gm-act-noticed = Cacher à certains seulement
    .about = Dis qui l'a repéré
    .title = Cacher
gm-ask-noticers = Qui l'a repéré (personne : caché à tous)
    .hint = Aria, gobelin 2
option-gm-modifier-unlock = Une capacité à débloquer, ou à rendre prête aussitôt
    .name = débloquer
gm-act-unlock = Débloquer ou recharger une capacité
    .about = Elle est prête aussitôt
    .title = Débloquer
gm-ask-ability = Capacité
option-gm-effect-source = Qui le cause ; il le faut pour une provocation
gm-ask-source = Qui le cause (requis pour provoquer)
effect-taunter = 😤 Attaquer avec une arme quelqu'un d'autre que { $name } se fait à −{ $penalty }.
effect-source = Causé par { $name }, qui gagne l'XP si l'effet met un adversaire KO.
panel-taunter = ⚖️ Qui provoque { $name } ?
refused-taunt-needs-source = Une provocation attire les coups sur son auteur. Donne-lui pour source un autre combattant debout.
refused-no-foe-to-notice = Il n'y a là aucun adversaire debout de { $name }. Des alliés savent toujours où sont les leurs.
refused-numbers-or-noticed = Des chiffres secrets le sont pour tous les joueurs. Retire `chiffres`, ou `repéré_par`.
refused-unlock-goes-alone = Débloque une capacité ou donne un modificateur : une chose à la fois.

## Les jets

option-gm-test-against = Qui s'y oppose, avec son propre jet
    .name = contre
option-gm-test-against_on = Ce que teste l'opposant (par défaut, la même chose)
    .name = contre_sur
gm-ask-against = En opposition avec
gm-ask-against-on = Ce que teste l'opposant (vide : la même)
button-opposed = Jet opposé…
form-opposed = Jet opposé
menu-difficulty = Difficulté
difficulty-of-test-very-easy = Très facile ({ $value })
difficulty-of-test-easy = Facile ({ $value })
difficulty-of-test-normal = Difficulté ordinaire
difficulty-of-test-hard = Difficile ({ $value })
difficulty-of-test-very-hard = Très difficile ({ $value })
told-opposed-won = ⚖️ { $name } l'emporte sur { $other }.
told-opposed-lost = ⚖️ { $other } l'emporte sur { $name }.
told-opposed-drawn = ⚖️ Égalité entre { $name } et { $other }.
refused-opposes-itself = Un jet opposé se fait à deux. Désigne quelqu'un d'autre que { $name }.
refused-opposed-needs-opponent = Indique qui s'oppose au jet.

## Attendre le MJ

option-gm-pace-set-wait_for_rulings = L'improvisation d'un joueur suspend le round jusqu'à ton verdict
    .name = attendre_verdict
gm-tick-wait_for_rulings = Une improvisation attend mon verdict
button-hold-round = Suspendre le round pour mes verdicts
told-rulings-awaited = ⚖️ Désormais, une improvisation suspend le round jusqu'au verdict du MJ.
told-rulings-not-awaited = ⚖️ Une improvisation ne suspend plus le round.
prompt-attempt = Round { $round } · { $gm }, le round attend ton verdict pour { $names }.
prompt-attempt-deadline = ⏳ Sans verdict d'ici le { $when }, le combat reprend. Les actions choisies entre-temps se jouent ensuite.
gm-panel-halt-attempt = ⚖️ Le round attend ton verdict. **Reprendre** s'en passe.
panel-round-held = Le round attend. Applique d'abord les conséquences : ton verdict, ou ton récit, relance le jeu.
refused-hold-needs-pace = L'attente d'un verdict finit à une échéance : il lui faut un rythme. Donnes-en un, comme 24h.
refused-already-waits = Une improvisation suspend déjà le round.
refused-already-goes-on = Une improvisation ne suspend pas le round : il n'y a rien à changer.
told-stalled = 💤 Personne n'a pu agir depuis { $rounds } rounds : le jeu s'arrête là.
prompt-idle = Round { $round } · { $gm }, le jeu t'attend : mets fin à un effet, ajoute un combattant, ou laisse passer d'autres rounds.
gm-panel-idle = Personne n'a pu agir depuis bien des rounds. Mets fin à un effet, ajoute un combattant, ou laisse passer d'autres rounds.
gm-act-idle = Laisser passer des rounds

## Les corrections

correction-ready = { $name } est de nouveau disponible
correction-lost-trigger = ⚠️ Un déclencheur de { $name } a joué, et cela ne se défait pas. Ses dégâts, soins et effets forment une action à part dans cette entrée ; ce qu'il a invoqué, débloqué ou dit demeure.
correction-lost-spent-trigger = ⚠️ Le déclencheur de { $name } compte toujours comme joué, et ce qu'il a invoqué, débloqué ou dit demeure.
correction-lost-push = ⚠️ { $name } ne revient pas sur sa case d'avant la poussée. /carte placer peut l'y remettre.
correction-lost-out = ⚠️ { $name } est hors de combat : rien ne change de son côté. Pour l'inclure, passe d'abord par /mj hors-combat, qui ramène au combat.
correction-lost-hand-over = ⚠️ Ce que { $name } a donné reste à qui l'a reçu. /mj prendre et /mj donner le font changer de mains.
correction-lost-taunt = ⚠️ La provocation que subissait { $name } ne revient pas. /mj effet la redonne, avec sa source.
refused-cannot-correct-out = Une correction ne change rien pour { $name }, qui est hors de combat. /mj hors-combat ramène au combat.
refused-cannot-correct-push = Une correction ne défait pas une poussée. /carte placer déplace { $name }.
refused-cannot-correct-hand-over = Une correction ne reprend pas ce que { $name } a donné. /mj prendre et /mj donner le font changer de mains.
refused-cannot-correct-taunt = Une correction ne rend pas la provocation que subissait { $name }. /mj effet la redonne, avec sa source.

## La fin du combat

share-dead = Sa fiche est gardée, à 0 PV : je ne supprime aucun personnage. Pour lui laisser ses PV, ramène d'abord ce personnage avec /mj hors-combat.
share-fallen = Sa fiche est gardée, à { $hp } PV : la chute ne lui en retire pas.
share-surrendered = Sa fiche est gardée, à { $hp } PV, avec ses affaires.
share-gets-back = Récupère { $item } auprès de { $name }, dont la fiche n'est pas enregistrée.
share-gives-back = Ne garde pas { $item } : { $name } est une copie, dont le personnage l'a toujours.
