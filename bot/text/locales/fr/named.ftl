## Objets tout prêts, nommés comme sur les fiches toutes prêtes ; `.also` donne leurs autres noms

item-potion = Potion
    .also = Potion de soin, Potion de vie, Potion de guérison, Potion de santé, Potion de PV, Potion curative, Fiole de soin, Élixir de soin, Élixir de guérison
item-smoke-bomb = Fumigène
    .also = Bombe fumigène, Grenade fumigène, Bombe de fumée
item-frost-wand = Baguette de givre
    .also = Baguette de glace
item-longsword = Épée longue
    .also = Épée
item-dagger = Dague
    .also = Couteau
item-greataxe = Grande hache
    .also = Hache à deux mains
item-shortbow = Arc court
    .also = Arc
item-staff = Bâton
    .also = Bâton de combat
item-club = Gourdin
    .also = Massue
item-mace = Masse
    .also = Masse d'armes
spell-healing = Soins
    .also = Guérison, Sort de soin

## Ce qu'un nom a donné

named-endless = jusqu'à ce qu'on y mette fin
named-effect-inert = ⚠️ { $name } n'est qu'une étiquette : ni les jets ni les PV ne changent. Remplis les options de la commande pour lui donner un effet.
named-close = Tu pensais peut-être à { $name } ?
named-item-inert = ⚠️ L'objet « { $name } » va dans le sac, mais ne fait rien quand on s'en sert. Pour un objet qui agit, utilise `/mj donner` avec `soins` ou `dégâts`.
named-loot-inert = 📦 Dans l'inventaire, sans effet en combat : { $names }.
named-one-weapon = un seul exemplaire, car une fiche ne porte pas deux fois la même arme

## Plusieurs combattants à la fois

group-everyone = tout le monde
    .also = tous, toutes, chacun, tous les combattants
group-players = joueurs
    .also = joueuses, PJ, PJs, personnages joueurs, chaque joueur
group-npcs = PNJ
    .also = PNJs, personnages non joueurs
group-heroes = héros
    .also = groupe, aventuriers
group-foes = ennemis
    .also = monstres, adversaires, chaque ennemi, chaque monstre
group-each = tous
    .also = toutes, chaque
group-and = et
    .also = ainsi que
group-but = sauf
    .also = excepté, excepte, hormis, à part
group-affected = 👥 { $count ->
        [one] Un seul combattant est concerné
       *[other] { $count } combattants sont concernés
    } : { $names }.
group-left-out = Sans objet pour : { $names }.
refused-targets-unreadable = Je ne vois pas qui désigne « { $typed } ». Écris par exemple « Gobelin 1 et Gobelin 2 » ou « tous sauf Aria ».
refused-one-fighter-only = Cette commande prend un seul combattant à la fois, pas un groupe ni une liste. « { $typed } » désigne : { $names }.
refused-group-empty = Dans ce combat, « { $name } » ne désigne personne.
refused-group-unaffected = Cela ne change rien pour : { $names }. Ces combattants sont hors de combat, ou ne sont pas concernés.
refused-group-or-fighter = « { $name } » est un camp, mais peut aussi désigner { $names }. Écris « tous les { $name } » pour le camp, ou le nom entier d'un combattant.
