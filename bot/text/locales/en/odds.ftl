## Figures

figure-percent = { $number }%
figure-under-one = <1%
figure-over-99 = >99%
figure-whole = { $number }
figure-decimal = { $whole }.{ $tenths }

## Odds

odds-short-zone = 🎯 { $chance }
odds-short-damage = ≈{ $amount } dmg
odds-short-healing = ≈{ $amount } HP healed
odds-short-knock-out = KO { $chance }
odds-title = Odds · { $name }
odds-hits = { $chance } to hit
odds-succeeds = { $chance } to succeed
odds-detailed = { $text } ({ $details })
odds-test = roll alone { $chance }
odds-critical = critical { $chance }
odds-on-zone = { $zone } { $chance }
odds-out-of-reach = the target avoids it
odds-impassable = no roll on this ground
odds-disarm = Disarm
odds-trip = Trip
odds-shove = Shove
odds-guard = Brace while guarding
odds-guard-holds = The attacks on that ally come to you even if the brace fails.
odds-leaves = { $chance } to leave the fight
odds-countered = Risk of being countered: { $chance }
odds-any-hit = At least one hit: { $chance }
odds-damage = { $amount } damage on average
odds-healing = { $amount } HP of healing on average
odds-total = In all: { $amount } damage on average
odds-more-attempts = … and { $count } more attempts
odds-more-fighters = … and { $count } more fighters
odds-no-roll = Nothing is rolled for this.
odds-without-defences = Leaves out what you cannot see of the target: armour, resistances, hit points and any other secret.
odds-without-triggers = Leaves out what a target's triggers may do to you in return.
odds-without-counters = Leaves out a declared counter whose chances you cannot know.
odds-without-amounts = Too many dice: knock-outs are left out, and damage may be too.
odds-without-everything = This can go too many ways to work out its odds.
refused-odds-of-a-secret = { $name }'s sheet is the GM's secret, and so are the odds. Ask for those of your own fighter.
refused-odds-out-of-the-fight = { $name } is out of the fight. Ask for the odds of someone who is standing.

## Forecasts

forecast-title = Forecast from { $runs } simulated { $runs ->
        [one] ending
       *[other] endings
    }
forecast-wins = { $side }: victory { $chance }
forecast-margin = { $chance } ± { $margin }
forecast-draws = Nobody left standing
forecast-unfinished = Unfinished
forecast-round = Last round: { $number }
forecast-rounds = Rounds: { $mean } on average
forecast-usually = { $mean }, usually { $low } to { $high }
forecast-win = Chance to win
forecast-down = Chance to go down
forecast-more = … and { $count } more
forecast-cut-short = Time ran out before the { $asked } asked for, so the margins are wider.
forecast-working = Playing endings
forecast-progress = Playing endings… { $done } / { $asked }
forecast-even-even = An even fight: { $name } × { $count }
forecast-even-nearest = No number makes an even fight. The nearest: { $name } × { $count }
forecast-even-never = Even { $name } × { $count } is not enough, and the fight has no room for more.
forecast-even-already = The fight is hard enough as it is: { $name } × { $count }
forecast-even-unfinished = Time ran out. The nearest so far: { $name } × { $count }
forecast-even-tried = × { $count } → { $wins }
forecast-bad-runs = --runs must be from 1 to { $limit }.
forecast-bad-seconds = --seconds must be more than 0.
refused-forecast-no-opponent = Nobody stands against this monster. Add the heroes first.

## Charts

chart-runs = { $runs } simulated { $runs ->
        [one] ending
       *[other] endings
    }
chart-health = Hit points, round by round
chart-health-by-side = Average of each side
chart-group = { $side } ({ $count })
chart-others = Others
chart-start = start
chart-round = round { $number }
chart-health-alt = { $name }: from { $first } to { $last }, lowest { $lowest }
chart-fighters = Fighters
