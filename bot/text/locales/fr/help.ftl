help-start-title = Premiers pas
help-start =
    J'arbitre vos combats : je lance les dés, j'applique les règles et je retiens tout, même à un tour par jour.
    1. Le MJ tape `/init ouvrir`.
    2. Les joueurs appuient sur **Rejoindre** et choisissent un personnage.
    3. Le MJ appuie sur **Ajouter des ennemis**, puis sur **Commencer**.
    4. Quand je te mentionne, appuie sur un bouton.
    Le message épinglé montre l'ordre de passage. `/init état` affiche ta fiche, et `/jet` lance n'importe quels dés.

help-turn-title = Ton tour
help-turn =
    Une action par tour. Un d100 inférieur ou égal au seuil est une réussite : `42 / 70 ✔`.
    `/attaquer` : avec, si tu veux, une visée ou un art martial
    `/esquiver` : éviter la prochaine attaque
    `/encaisser` : diviser le prochain coup par 3, et riposter
    `/utiliser` : un sort, une technique, une compétence ou un objet
    `/concentrer` : préparer ce qui demande plusieurs tours
    `/arme` : changer d'arme
    `/chercher` : débusquer les ennemis cachés
    `/fuir` : partir, en renonçant à l'XP du combat
    `/improviser` : tout le reste, et le MJ tranche
    `/passer` : ne rien faire
    Ajoute `rp:` pour accompagner l'action d'une ligne de RP. Une action refusée ne coûte rien.

help-gm-title = Pour le MJ
help-gm =
    `/init ajouter` prend un monstre du bestiaire, ou n'importe quel nom avec `pv:`. Avec `auto:` il joue tout seul ; avec `caché:` les joueurs ignorent sa présence ; avec `joueur:` c'est le compagnon de quelqu'un.
    De tes combattants, les joueurs ne voient que l'état général, et ✔ ou ✘ pour les jets. `/init état` te donne les chiffres.
    `/init commencer instigateur:` fait passer en premier celui qui ouvre les hostilités.
    Tu peux agir pour n'importe qui, et ajouter un `modificateur:` à une attaque.
    `/init retirer` sort un combattant ; `/init terminer` publie le bilan.
