## Les portées et les zones d'une fiche

card-range = portée { $value } m
card-burst = zone de { $value } m
card-cone = cône de { $value } m
card-line = ligne de { $value } m
modifier-speed = vitesse
shape-burst = Zone, autour d'un point
shape-cone = Cône, devant soi
shape-line = Ligne, devant soi
form-range = Portée
form-reach = Portée, zone
edit-range = Portée sur une carte, en mètres
edit-shape = Forme de la zone d'effet
edit-size = Rayon ou longueur de la zone, en mètres
hint-range = Vide : la valeur du serveur
hint-weapons-range = Vide : par défaut. Sans objet en mêlée
hint-size = Vide : pas de zone
import-in-metres = { $name } : « { $text } » compte pour { $metres } m.
import-centred = { $name } reçoit une portée de 1 m, pour viser sa propre case. La zone touche aussi son lanceur.
import-area-one-target = Sur une carte, { $name } touche toute sa zone. Sans carte, il n'y a qu'une cible : pour en avoir plus, écris « 3 cibles ».
