## The map's rules, in the story and in refusals

told-moved-to = 👣 { $name } moves to { $square } ({ $metres } m)
told-charged-to = 🐎 { $name } charges to { $square } ({ $metres } m)
told-pursued = 👣 { $name } has nobody within reach, and closes in to { $square } ({ $metres } m)
told-stays-put = 👣 { $name } stays at { $square }
told-lost-out_of_reach = 🚫 { $name } cannot reach the target.
told-aim_spoilt = { $name } cannot aim: cover or movement spoils it.
told-at-square = { $told }, aimed at { $square }
term-parting = parting blow
term-long_range = long range
term-cover = cover

told-map_set = 🗺️ { $name ->
        [none] A map is laid out
       *[other] The map: { $name }
    } ({ $columns } × { $rows }).
told-map-off = 🗺️ The map is put away: everyone can reach everyone.
told-placed = 📍 { $name } is now at { $square }.
told-painted = 🖌️ { $block }: { $ground }.
told-door-opened = 🚪 { $name } opens the door at { $square }.
told-door-closed = 🚪 { $name } closes the door at { $square }.
told-door-opens = 🚪 The door at { $square } opens.
told-door-closes = 🚪 The door at { $square } closes.
ground-open = open ground
ground-difficult = difficult ground
ground-cover = cover
ground-drop = a drop
ground-solid = solid

goal-to = to { $square }
goal-toward = toward { $name }
goal-away = away from { $name }
goal-away-all = away from the foes
goal-cover = into cover
goal-approach = to close in

refused-no-map = This fight has no map, so everyone can reach everyone. The GM can lay one out with `/map set`.
refused-not-a-square = “{ $text }” is not a square. Give a column's letter and a row's number, such as C4.
refused-off-the-map = { $square } is off the map, which has { $columns } columns and { $rows } rows.
refused-square-is-drop = Nobody can stand at { $square }: it is a drop.
refused-square-is-solid = Nobody can stand at { $square }: it is solid.
refused-map-full = The map has too few squares to stand on for everyone.
refused-map-empty = The map has no square.
refused-map-no-floor = The map has no square to stand on.
refused-map-too-large = A map has at most { $limit } × { $limit } squares.
refused-map-ragged = Row { $row } of the map has { $length } squares, and the first has { $expected }.
refused-map-unknown-symbol = Row { $row } of the map has “{ $symbol }”. Use `.` open, `~` difficult, `+` cover, `_` drop and `#` solid.
refused-too-many-walls = A map has at most { $limit } wall segments.
refused-map-needs-format-2 = A map needs format 2.
refused-too-far = { $name } is { $metres } m away, which is out of reach this turn.
refused-no-clear-line = { $name } is { $metres } m away, and out of reach this turn: something is in the way.
refused-several-goals = A move has one goal: a square, toward someone, away, or into cover.
refused-move-needs-goal = Say where to: a square, a fighter, away, or into cover.
refused-moves-none = No move goes with that action.
refused-moves-after = After a concentration, the move can only come after the ability.
refused-held = { $name } is held, and cannot move.
refused-no-area = { $name } covers no area: name its target.
refused-area-takes-one-point = { $name } covers an area: aim it at one fighter or one square.
refused-area-needs-direction = { $name } needs a direction: aim it at another fighter or square.
refused-no-such-door = The map has no such door.
refused-door-too-far = The door at { $square } is too far away.
refused-door-already-open = The door at { $square } is already open.
refused-door-already-closed = The door at { $square } is already closed.

house-range_fast_missile = Range of a fast missile, in metres
house-range_slow_missile = Range of a slow missile, in metres
house-range_magic = Range of magic and abilities, in metres
house-long_range_penalty = Penalty at long range
house-cover_penalty = Penalty for cover
house-aim_distance_penalty = Penalty to aim, for each 10 metres
house-parting_blows = Leaving contact draws a parting blow
house-xp_for_search = Searching and hiding earn XP
