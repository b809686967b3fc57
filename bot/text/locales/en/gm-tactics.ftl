## The scene

option-hiding_places = With no map, whether fighters can hide (in a new fight they can)
gm-tick-hiding_places = There are places to hide
