picture-unnamed = The map
picture-scale = 1 square = { $metres } m
picture-other-side = Side { $number }
picture-key-open = open
picture-key-difficult = difficult
picture-key-cover = cover
picture-key-drop = drop
picture-key-solid = solid
picture-alt-map = { $name }, { $columns } columns by { $rows } rows
picture-alt-at = at { $square }
picture-alt-place = { $name } at { $square }
picture-alt-start = { $side }: start at { $block }
picture-alt-reachable = Squares within reach: { $count }
picture-alt-area = Squares in the area: { $count }
