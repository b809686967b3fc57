## /odds and /forecast

command-odds = Your exact chances for an action or a combo, without playing it
option-odds-action = An action or a combo in your own words, or a favourite's name
command-forecast = GM: play this fight to its end many times, and see who wins
option-forecast-monster = Find how many more of this monster make an even fight
option-forecast-side = The monster's side (by default, the foes')
odds-attacking = Attack ({ $weapon })
odds-using = Spells, techniques and items
odds-after-concentrating = { $label } (after concentrating)
odds-once-concentrated = These are the odds once the concentration is complete.
odds-others = … `/odds` gives the others.
odds-otherwise = Other actions
odds-hint = For anything else: `/odds action:` and your action, such as “attack the orc in the head”.
forecast-searching = Looking for the right number… endings played: { $done }
forecast-method = Fighters follow their standing orders, or else the default tactic. Players often do better.
refused-odds-need-a-target = “{ $name }” needs a target. Write the combo out, naming one.
refused-forecast-side-alone = `side` is the side of a `monster`. Name one, or leave both out.
refused-forecast-needs-two-sides = A forecast needs two sides standing. Add fighters, or name a `monster` to learn how many make an even fight.
refused-one-at-a-time = Your last request is still being worked on. Try again once it has answered.

## Difficulty

difficulty-easy = 🟢 Easy
difficulty-medium = 🟡 Medium
difficulty-hard = 🟠 Hard
difficulty-deadly = 💀 Deadly
difficulty-measured = { $label } (4 heroes win { $chance })

## Recap

recap-score = dealt { $dealt }, took { $taken }
recap-at-least = { $amount }+
recap-at-most = up to { $amount }
recap-farthest = 🗺️ Most ground covered: { $name }, { $metres } m
recap-moments = Rolls to remember
recap-blow = 💥 Heaviest blow: { $name }, { $what } (round { $round })
recap-critical = 🌟 { $name }: { $what } (round { $round })
recap-fumble = 🙈 { $name }: { $what } (round { $round })
recap-narrow = 😅 By a hair, { $name }: { $what } (round { $round })
recap-chart = 📈 Health, round by round
recap-vague = where a sheet is secret, it is estimated from visible wounds

## Exports

option-init-log-export = Get the whole fight as a file
export-markdown = Markdown
export-bbcode = BBCode (forums)
export-html = Web page
export-scenario = Scenario file
button-export-fight = 📜 Export the story
export-which = 📜 The whole story, as far as you may know it. In which format?
export-stem = fight
export-stem-public = fight-to-share
export-ready-markdown = 📜 The story in Markdown.
export-ready-bbcode = 📜 The story in BBCode, to paste into a forum post.
export-ready-html = 📜 The story as a web page. Download it and open it in a browser; it needs no connection.
export-ready-scenario = 📜 The scenario, with every step and die. `escarmouche replay` plays it again.
export-secret = ⚠️ It holds the GM's secrets.
export-secrets-gm = ⚠️ It holds the GM's secrets. To share the story, take the copy without secrets.
export-secrets-player = ⚠️ It holds secrets of yours that the channel was not told. To share the story, take the copy without secrets.
export-public = It holds only what the channel was told, so you can share it.
button-export-public = Copy without secrets
story-gm-copy = The GM's copy, secrets included.
story-player-copy = A player's copy, their own secrets included.
story-opening = Before the fight
story-round = Round { $number }
story-recap = Recap
story-so-far = As things stand
refused-scenario-is-secret = The scenario holds every secret of the fight, so it is for the GM, or for the duellists once their duel is closed. You can export the story.
refused-scenario-without-fighters = Nobody has joined this fight, so it has no scenario.
refused-export-too-big = Even zipped, this file takes { $size } MiB, and Discord allows { $limit }. `/init log` still shows the fight a page at a time.
refused-export-not-allowed = I may not send files here. Ask a server manager to give me the Attach Files permission.
refused-instigator-without-begin = When "begin" is false, the instigator goes in the "begin" step.
