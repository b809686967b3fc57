duration-days = { $count } { $count ->
        [one] day
       *[other] days
    }
duration-hours = { $count } h
duration-minutes = { $count } min
duration-seconds = { $count } s
quiet-hours = { $start } to { $end }
time-of-day = { $hour }:{ $minute }

refused-pace-unreadable = “{ $typed }” is not a duration. Try 90s, 45min, 1h30, 24h or 2d.
refused-pace-needs-unit = “{ $typed }” needs a unit: s, min, h or d, as in 90s or 24h.
refused-pace-too-short = The pace is at least { $limit } seconds.
refused-pace-too-long = The pace is at most { $limit } days.
refused-quiet-unreadable = “{ $typed }” is not a start and an end. Try 23-8, 22:30-7:00 or 11pm-7am.
refused-quiet-no-such-time = “{ $typed }” is not a time of day. Hours go from 0 to 24, or 1 to 12 with am or pm, and minutes up to 59.
refused-quiet-am-or-pm = “{ $typed }” could be morning or evening. Give am or pm for both times, or use 0 to 24 for both.
refused-quiet-all-day = Quiet hours cannot cover the whole day, or no deadline would ever come. Give an end that differs from the start.
refused-quiet-too-long = Quiet hours can last { $limit } hours at most. Did you mean { $meant }? Give the time at which they start, then their end, from 0 to 24.
refused-zone-unknown = No time zone is called “{ $typed }”. { $close_count ->
        [0] Name a large city that keeps your time, such as Paris or New York.
       *[other] Did you mean: { $close }?
    }
