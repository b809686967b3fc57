## /map

command-map = The fight's map
command-map-show = See all of the map, and where you can walk
command-map-set = GM: choose a map, send a file, or with no option type a sketch
option-map-set-name = A ready-made or saved map
option-map-set-file = A picture, a Universal VTT file (.dd2vtt, .uvtt, .df2vtt) or a sketch; 100 MB at most
option-map-set-columns = For a picture: how many squares wide it is
option-map-set-cell = The width of a square in metres (2 by default; 1.5 in a Universal VTT file)
command-map-place = GM: put fighters on a square
option-map-place-fighters = Names between commas, or a group such as "goblins"
option-map-place-at = A square such as C4, or a range such as C3:F4
command-map-paint = GM: change the ground of some squares
option-map-paint-squares = A square, or ranges such as C3:F4, H2
option-map-paint-ground = What they become
choice-ground-open = Open ground
choice-ground-difficult = Difficult ground
choice-ground-cover = Cover
choice-ground-drop = Drop: a chasm, deep water
choice-ground-solid = Solid: a wall, a rock
command-map-door = Open or close a door
option-map-door-door = Which one; the GM adds one by giving two squares side by side, such as C3 D3
option-map-door-open = Open it or close it; by default, whichever it is not
command-map-save = GM: keep this map for later fights, or delete a saved one
option-map-save-name = Its name, which players will see
option-map-save-delete = Delete the saved map of that name instead
command-map-off = GM: take the map away
option-init-start-map = A ready-made or saved map
option-init-add-at = On a map: the square where they come in, such as C4
option-init-add-distance = Metres from the other side; with no map, it opens a plain field

## Answers

button-map = Map
button-map-delete = Delete this saved map
map-unnamed = The map
map-heading = 🗺️ { $name } · { $columns } × { $rows } squares of { $cell } m
map-reach = { $name }, on { $square }, can walk { $metres } m: the dotted squares.
map-reach-text = { $name }, on { $square }, can walk { $metres } m: `*` is open ground within reach, and `@` a fighter.
map-hidden = Hidden: { $names }
map-legend-difficult = Difficult ground costs double.
map-legend-cover = Cover hinders shots, and costs double.
map-legend-drop = A drop stops walking, but not shots.
map-legend-solid = Solid squares stop both walking and shots.
map-doors-closed = 🚪 Closed: { $doors }
map-doors-open = 🚪 Open: { $doors }
map-walls-not-shown = It also has thin walls, which only a picture can show.
door-open = open
door-closed = closed
map-advice = See it with `/map show`, and move fighters with `/map place`.
map-advice-paint = Every square counts as open ground. Mark walls and cover with `/map paint`, and move fighters with `/map place`.
map-saved = Saved the map **{ $name }** ({ $about }). `/map set` and `/init start` now offer it.
map-deleted = Deleted the saved map **{ $name }**. Fights that use it keep it.
arrived-at = 📍 { $squares }: { $nearest } m from the other side.
arrived-between = 📍 { $squares }: { $nearest } to { $farthest } m from the other side.
encounter-map-brought = The encounter brought its map. `/map off` takes it away.
encounter-map-other = The fight keeps its own map, so the encounter's saved places were not used.
told-door-added-open = 🚪 There is now an open door at { $square }.
told-door-added-closed = 🚪 There is now a closed door at { $square }.

## Forms

field-map = Map
field-cell = Metres a square
field-columns = Columns
field-distance = Distance
field-squares = Squares
map-form-sketch-title = Sketch the map
map-form-sketch = One line a row, one symbol a square
map-form-symbols = . open   ~ difficult   + cover   _ drop   # solid
map-form-too-large = This map is too large to edit here: use /map paint, or type another with . ~ + _ #
map-form-present = The present map
map-form-keep = Keep its places, doors and picture
map-form-cell-hint = Optional: 2, 1.5…
map-form-upload-title = Send a map
map-form-file = File
map-form-file-about = A picture, a Universal VTT file or a sketch; 100 MB at most
map-form-columns-about = For a picture only: how many squares wide it is

## The GM's panel

gm-act-place = Place on the map
gm-act-map-show = See the map
    .about = With the hidden fighters
gm-act-map-choose = Choose a map
    .about = Ready-made or saved
gm-act-map-sketch = Sketch a map
gm-act-map-file = Send a map
    .about = A picture, or a Universal VTT file
gm-act-map-paint = Paint the map
    .about = Walls, cover, drops, difficult ground
gm-act-map-doors = Doors
gm-act-map-save = Save the map
gm-act-map-off = Take the map away
gm-ask-at = A square, or a range
    .hint = C4, or C3:F4
gm-ask-squares = Squares or ranges
    .hint = C3:F4, H2
gm-ask-ground = They become
gm-ask-doors = Open or close
gm-ask-new-door = A new door, between two squares
    .hint = C3 D3
gm-ask-map-name = Its name, which players will see

## Refusals

refused-sketch-ragged = Most rows have { $expected } squares, but not { $rows_count ->
        [one] row
       *[other] rows
    } { $rows }. Spaces do not count: open ground is `.`.
refused-map-file-too-large = A map's file is at most { $limit } MB. Export it with fewer pixels a square: 100 is plenty.
refused-map-too-many-pixels = In this format, a map's picture is at most { $limit } megapixels. Export it with fewer pixels a square: 100 is plenty.
refused-map-format = A map cannot be in { $format } format. Send a PNG, JPEG or WebP.
refused-map-no-picture = This is not a map that I can read. Send a picture (PNG, JPEG, WebP), a sketch as text, or a Universal VTT export (.dd2vtt, .uvtt, .df2vtt).
refused-map-damaged = The map's file is damaged or incomplete. Export it again.
refused-map-needs-columns = For a picture, give `columns`: how many squares wide it is.
refused-map-columns = A map has from 1 to { $limit } columns.
refused-map-too-many-rows = With { $columns } columns this picture would have { $rows } rows, and a map has { $limit } at most.
refused-map-has-columns = This file has its own { $columns } columns. Leave `columns` out: it is for pictures.
refused-map-name-or-file = Give a map's name or a file, not both.
refused-columns-need-picture = `columns` goes with a picture, sent in `file`.
refused-too-many-doors = A map has at most { $limit } doors.
refused-unknown-map = There is no map "{ $name }". Choose from: { $known }.
refused-map-gone = That map has been deleted, or is not yours.
refused-map-name-taken = A saved map is already called "{ $name }". Choose another name, or first delete it with the `delete` option.
refused-map-whole-name = To delete a map, give its whole name: "{ $name }".
refused-maps-full = A server keeps at most { $limit } maps. Delete one with the `delete` option.
refused-map-unchanged = The map is already like that.
refused-at-or-distance = Give a square or a distance, not both.
refused-distance-too-far = A plain field puts the sides at most { $limit } m apart.
refused-which-door = Which door: { $doors }?
refused-gm-names-door = Say which door, or give two squares side by side to add one, such as C3 D3.
refused-door-needs-two-squares = There is no door at "{ $text }". To add one, give two squares side by side, such as C3 D3.
refused-no-door-at-hand = There is no door within reach.
refused-door-out-of-turn = { $name } can only open or close a door on their turn.

## /help and /rules

help-map-title = The map
help-map =
    On a map, distance counts, but you need no coordinates: an attack closes in by itself, and you can move toward someone, away or into cover.
    `/map show` gives all of the map privately, with the squares that you can reach. `/map door` opens or closes a door beside you, for free.
    For the GM, `/init add … distance:40` opens a plain field. `/map set` takes a ready-made map, a picture, a Universal VTT file or a sketch.
    `/map place`, `paint` and `door` change it, `save` keeps it, and `off` takes it away.
rule-map-title = The map and distance
    .also = map, distance, range, cover, square, door, parting blow, opportunity attack
rule-map =
    With no map, everyone can reach everyone. On one, a classic action comes with a move of your speed ({ $default_speed } m by default), and a run covers twice that. In a combo, each move is paid for.
    Melee needs contact. Anything else needs a clear line and has a range: by default { $range_fast_missile } m for a fast missile, { $range_slow_missile } m for a slow one and { $range_magic } m for magic. A weapon reaches twice as far, at a penalty of { $long_range_penalty }.
    A shot at a target behind cover, or behind another fighter, takes a penalty of { $cover_penalty }. Aiming from afar costs { $aim_distance_penalty } more for each 10 m.
    Difficult ground and cover cost double. A drop stops walking but not shots. Walls and closed doors stop both.
    A parting blow for leaving contact with no dodge or counter: { $parting_blows }.
    An area takes everyone in it, friend or foe.
