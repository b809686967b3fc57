## Ranges and areas on a sheet

card-range = range { $value } m
card-burst = burst { $value } m
card-cone = cone { $value } m
card-line = line { $value } m
modifier-speed = speed
shape-burst = Burst, around a point
shape-cone = Cone, from its user
shape-line = Line, from its user
form-range = Range
form-reach = Range, area
edit-range = Range on a map, in metres
edit-shape = Shape of its area
edit-size = Radius or length of the area, in metres
hint-range = Blank: the server's default
hint-weapons-range = Blank: the default. A melee weapon has none
hint-size = Blank: no area
import-in-metres = { $name }: “{ $text }” was read as { $metres } m.
import-centred = { $name } was given a range of 1 m, to be aimed at its user's square. A burst catches its user too.
import-area-one-target = On a map, { $name } takes everyone in its area. With no map it has one target: for more, write “3 targets”.
