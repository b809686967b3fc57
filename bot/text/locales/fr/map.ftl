## /carte

command-map = La carte du combat
    .name = carte
command-map-show = Voir toute la carte, et où tu peux aller
    .name = voir
command-map-set = MJ : choisir une carte, envoyer un fichier ou, sans option, taper un croquis
    .name = poser
option-map-set-name = Une carte toute prête ou enregistrée
    .name = nom
option-map-set-file = Une image, un fichier Universal VTT (.dd2vtt, .uvtt, .df2vtt) ou un croquis ; 100 Mo au plus
    .name = fichier
option-map-set-columns = Pour une image : sa largeur en cases
    .name = colonnes
option-map-set-cell = La largeur d'une case en mètres (2 par défaut ; 1,5 en Universal VTT)
    .name = échelle
command-map-place = MJ : placer des combattants sur une case
    .name = placer
option-map-place-fighters = Des noms séparés par des virgules, ou un groupe comme « gobelins »
    .name = combattants
option-map-place-at = Une case comme C4, ou une zone comme C3:F4
    .name = case
command-map-paint = MJ : changer le terrain de certaines cases
    .name = peindre
option-map-paint-squares = Une case, ou des zones comme C3:F4, H2
    .name = cases
option-map-paint-ground = Ce qu'elles deviennent
    .name = terrain
choice-ground-open = Terrain dégagé
choice-ground-difficult = Terrain difficile
choice-ground-cover = Couvert
choice-ground-drop = Vide : gouffre, eau profonde
choice-ground-solid = Obstacle : mur, rocher
command-map-door = Ouvrir ou fermer une porte
    .name = porte
option-map-door-door = Laquelle ; le MJ en ajoute une en donnant deux cases voisines, comme C3 D3
    .name = porte
option-map-door-open = L'ouvrir ou la fermer ; par défaut, elle change d'état
    .name = ouverte
command-map-save = MJ : garder cette carte pour d'autres combats, ou en supprimer une
    .name = enregistrer
option-map-save-name = Son nom, que les joueurs verront
    .name = nom
option-map-save-delete = Supprimer plutôt la carte enregistrée sous ce nom
    .name = supprimer
command-map-off = MJ : ranger la carte
    .name = ranger
option-init-start-map = Une carte toute prête ou enregistrée
    .name = carte
option-init-add-at = Sur une carte : la case d'arrivée, comme C4
    .name = case
option-init-add-distance = À combien de mètres de l'autre camp ; sans carte, ouvre un terrain dégagé

## Réponses

button-map = Carte
button-map-delete = Supprimer cette carte
map-unnamed = La carte
map-heading = 🗺️ { $name } · { $columns } × { $rows } cases de { $cell } m
map-reach = { $name }, en { $square }, peut parcourir { $metres } m : les cases marquées d'un point.
map-reach-text = { $name }, en { $square }, peut parcourir { $metres } m : `*` marque le terrain dégagé à sa portée, et `@` un combattant.
map-hidden = Hors de vue : { $names }
map-legend-difficult = Le terrain difficile compte double.
map-legend-cover = Un couvert gêne les tirs, et compte double.
map-legend-drop = Le vide arrête la marche, pas les tirs.
map-legend-solid = Un obstacle arrête la marche et les tirs.
map-doors-closed = 🚪 Portes fermées : { $doors }
map-doors-open = 🚪 Portes ouvertes : { $doors }
map-walls-not-shown = Elle a aussi des cloisons, que seule une image peut montrer.
door-open = ouverte
door-closed = fermée
map-advice = Regarde-la avec `/carte voir`, et place les combattants avec `/carte placer`.
map-advice-paint = Toutes les cases comptent comme dégagées. Marque murs et couverts avec `/carte peindre`, et place les combattants avec `/carte placer`.
map-saved = La carte **{ $name }** ({ $about }) est enregistrée. `/carte poser` et `/init ouvrir` la proposent désormais.
map-deleted = La carte **{ $name }** est supprimée. Les combats qui l'utilisent la gardent.
arrived-at = 📍 { $squares } : à { $nearest } m de l'autre camp.
arrived-between = 📍 { $squares } : entre { $nearest } et { $farthest } m de l'autre camp.
encounter-map-brought = La rencontre vient avec sa carte. `/carte ranger` la retire.
encounter-map-other = Le combat garde sa carte : les places enregistrées avec la rencontre n'ont pas servi.
told-door-added-open = 🚪 Il y a désormais une porte ouverte en { $square }.
told-door-added-closed = 🚪 Il y a désormais une porte fermée en { $square }.

## Formulaires

field-map = Carte
field-cell = Mètres par case
field-columns = Colonnes
field-distance = Distance
field-squares = Cases
map-form-sketch-title = Croquis de la carte
map-form-sketch = Une ligne par rangée, un signe par case
map-form-symbols = . dégagé   ~ difficile   + couvert   _ vide   # obstacle
map-form-too-large = Carte trop grande pour ce formulaire : passe par /carte peindre, ou tapes-en une autre (. ~ + _ #)
map-form-present = La carte actuelle
map-form-keep = Garder les places, les portes et l'image
map-form-cell-hint = Facultatif : 2 ou 1,5…
map-form-upload-title = Envoyer une carte
map-form-file = Fichier
map-form-file-about = Une image, un fichier Universal VTT ou un croquis ; 100 Mo au plus
map-form-columns-about = Pour une image seulement : sa largeur en cases

## Le panneau du MJ

gm-act-place = Placer sur la carte
gm-act-map-show = Voir la carte
    .about = Avec les combattants cachés
gm-act-map-choose = Choisir une carte
    .about = Toute prête ou enregistrée
gm-act-map-sketch = Taper un croquis de carte
gm-act-map-file = Envoyer une carte
    .about = Une image, ou un fichier Universal VTT
gm-act-map-paint = Peindre la carte
    .about = Murs, couverts, vide, terrain difficile
gm-act-map-doors = Portes
gm-act-map-save = Enregistrer la carte
gm-act-map-off = Ranger la carte
gm-ask-at = Une case, ou une zone
    .hint = C4, ou C3:F4
gm-ask-squares = Cases ou zones
    .hint = C3:F4, H2
gm-ask-ground = Elles deviennent
gm-ask-doors = Ouvrir ou fermer
gm-ask-new-door = Une nouvelle porte, entre deux cases
    .hint = C3 D3
gm-ask-map-name = Son nom, que les joueurs verront

## Refus

refused-sketch-ragged = La plupart des lignes ont { $expected } cases, mais pas { $rows_count ->
        [one] la ligne
       *[other] les lignes
    } { $rows }. Les espaces ne comptent pas : une case dégagée s'écrit `.`.
refused-map-file-too-large = Le fichier d'une carte fait au plus { $limit } Mo. Exporte-la avec moins de pixels par case : 100 suffisent.
refused-map-too-many-pixels = Dans ce format, l'image d'une carte fait au plus { $limit } mégapixels. Exporte-la avec moins de pixels par case : 100 suffisent.
refused-map-format = Une carte ne peut pas être au format { $format }. Envoie un PNG, un JPEG ou un WebP.
refused-map-no-picture = Je ne sais pas lire cette carte. Envoie une image (PNG, JPEG, WebP), un croquis en texte ou un export Universal VTT (.dd2vtt, .uvtt, .df2vtt).
refused-map-damaged = Le fichier de la carte est abîmé ou incomplet. Exporte-la de nouveau.
refused-map-needs-columns = Pour une image, indique `colonnes` : sa largeur en cases.
refused-map-columns = Une carte a de 1 à { $limit } colonnes.
refused-map-too-many-rows = Avec { $columns } colonnes, cette image aurait { $rows } lignes, et une carte en a { $limit } au plus.
refused-map-has-columns = Ce fichier a déjà ses { $columns } colonnes. Laisse `colonnes` vide : c'est pour les images.
refused-map-name-or-file = Donne le nom d'une carte ou un fichier, pas les deux.
refused-columns-need-picture = `colonnes` accompagne une image, envoyée dans `fichier`.
refused-too-many-doors = Une carte compte au plus { $limit } portes.
refused-unknown-map = Il n'y a pas de carte « { $name } ». Au choix : { $known }.
refused-map-gone = Cette carte a été supprimée, ou n'est pas à toi.
refused-map-name-taken = Une carte enregistrée s'appelle déjà « { $name } ». Choisis un autre nom, ou retire-la d'abord avec l'option `supprimer`.
refused-map-whole-name = Pour supprimer une carte, donne son nom entier : « { $name } ».
refused-maps-full = Un serveur garde au plus { $limit } cartes. Retires-en une avec l'option `supprimer`.
refused-map-unchanged = La carte est déjà ainsi.
refused-at-or-distance = Donne une case ou une distance, pas les deux.
refused-distance-too-far = Un terrain dégagé sépare les camps de { $limit } m au plus.
refused-which-door = Quelle porte : { $doors } ?
refused-gm-names-door = Dis quelle porte, ou donne deux cases voisines pour en ajouter une, comme C3 D3.
refused-door-needs-two-squares = Il n'y a pas de porte en « { $text } ». Pour en ajouter une, donne deux cases voisines, comme C3 D3.
refused-no-door-at-hand = Il n'y a pas de porte à portée de main.
refused-door-out-of-turn = { $name } ne peut ouvrir ou fermer une porte qu'à son tour.

## /aide et /règles

help-map-title = La carte
help-map =
    Sur une carte, la distance compte, mais nul besoin de coordonnées : une attaque te rapproche d'elle-même, et tu peux aller vers quelqu'un, t'éloigner ou te mettre à couvert.
    `/carte voir` te montre toute la carte en privé, avec les cases que tu peux atteindre. `/carte porte` ouvre ou ferme une porte voisine, sans coûter d'action.
    Côté MJ, `/init ajouter … distance:40` ouvre un terrain dégagé. `/carte poser` accepte une carte toute prête, une image, un fichier Universal VTT ou un croquis.
    `/carte placer`, `peindre` et `porte` la modifient, `enregistrer` la garde et `ranger` la retire.
rule-map-title = Carte et distance
    .also = carte, distance, portée, couvert, case, porte, attaque d'opportunité
rule-map =
    Sans carte, tout le monde est à portée de tout le monde. Avec, une action classique permet de parcourir ta vitesse ({ $default_speed } m par défaut), et une course le double. Dans une combo, chaque déplacement se paie.
    La mêlée demande le contact. Le reste demande une ligne dégagée et a une portée : par défaut { $range_fast_missile } m pour un jet rapide, { $range_slow_missile } m pour un jet lent et { $range_magic } m pour la magie. Une arme porte deux fois plus loin, avec un malus de { $long_range_penalty }.
    Un tir sur une cible à couvert, ou derrière un autre combattant, subit un malus de { $cover_penalty }. Viser de loin coûte { $aim_distance_penalty } de plus par tranche de 10 m.
    Terrain difficile et couvert comptent double. Le vide arrête la marche, pas les tirs. Murs et portes fermées arrêtent les deux.
    Attaque d'opportunité quand on rompt le contact sans esquiver ni contrer : { $parting_blows }.
    Une zone d'effet touche tous ceux qui s'y trouvent, amis compris.
