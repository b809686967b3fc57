picture-unnamed = La carte
picture-scale = 1 case = { $metres } m
picture-other-side = Camp { $number }
picture-key-open = dégagé
picture-key-difficult = difficile
picture-key-cover = couvert
picture-key-drop = vide
picture-key-solid = obstacle
picture-alt-map = { $name }, { $columns } colonnes sur { $rows } lignes
picture-alt-at = en { $square }
picture-alt-place = { $name } en { $square }
picture-alt-start = { $side } : départ en { $block }
picture-alt-reachable = Cases accessibles : { $count }
picture-alt-area = Cases dans la zone : { $count }
