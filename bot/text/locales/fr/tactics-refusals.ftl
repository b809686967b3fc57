refused-target-out = { $name } est hors de combat.
refused-not-out = { $name } est toujours dans le combat.
refused-target-unnoticed = D'autres ont repéré { $name }, mais pas ton personnage. Cherche, ou attends qu'un allié donne l'alerte.
refused-not-an-ally = { $name } n'est pas dans ton camp. Choisis un allié.
refused-hide-in-sight = Tu serais en pleine vue de { $names }. Pour se cacher, il faut un couvert ou un mur, et aucun adversaire au contact.
refused-no-hiding-places = Il n'y a nulle part où se cacher ici. Le MJ peut le permettre avec /mj décor.
refused-noticed-at-once = Dans ce combat, ce qu'un adversaire repère, tous le repèrent (règle maison de l'alerte). Cache { $name } à tous ou à personne.
refused-noticed-by-all = Ce sont tous ses adversaires : { $name } n'échapperait à personne.
refused-not-that-many = { $name } n'a que { $left } × { $item }.
refused-weapon-on-the-ground = L'arme { $name } est à terre. Ramasse-la d'abord (/arme).
refused-ability-locked = La capacité { $name } est verrouillée, jusqu'à ce qu'un déclencheur ou le MJ la débloque.
refused-ability-not-locked = La capacité { $name } n'est ni verrouillée ni en attente.
refused-ability-cooling-down = La capacité { $name } sera de nouveau prête dans { $turns ->
        [one] 1 tour
       *[other] { $turns } tours
    }.
refused-ability-recharging = La capacité { $name } n'est pas encore rechargée : { $chance } % à chaque tour.
refused-trigger-takes-one = Il faut ici une seule de ces clés : { $keys }.
refused-trigger-stray-option = « { $option } » ne va pas avec « { $kind } ».
refused-fight-trigger-needs-round = Un déclencheur du combat part à un round donné, ou tous les N rounds. Mets les autres sur un combattant.
refused-fight-trigger-summons-or-says = Un déclencheur du combat ne peut que faire arriver des combattants ou dire une phrase. Mets le reste sur un combattant.
