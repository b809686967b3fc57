## What the GM is told in private

button-refresh-panel = 🔄
gm-panel-attempt = ⚖️ { $name } tries: { $text }
gm-panel-rule = ⚖️ Rule on { $name }
gm-panel-to-choose = ✍️ Yours to choose: { $names }
gm-panel-queued = ⏳ action chosen
gm-act-play-for = Play this turn
gm-ask-hp-about = 12 sets them. +5 or -3 changes them.
panel-ruling = ⚖️ Your ruling for { $name }
skips-from-next-turn = ⚠️ { $name } is playing now, so the effect skips turns from the next one. **Skip** ends this one too.
foes-not-added-again = Nothing more was added: you had already acted since this menu was drawn. Pick again to add more.
hidden-advice-begun = 🫥 The fight does not stop for a hidden fighter: it lies in wait unless it has standing orders. Give it its next action beforehand with `as`, or play it at once with `/gm turn`.
gm-panel-hidden-advice-begun = 🫥 A hidden fighter lets its turns go by. Pick it to choose its next action, or to give it the turn.
rights-lacking = ⚠️ I lack { $rights } here, so the fight will be shown without its board or other pictures. A server manager can change that in the channel's permissions.
right-embed_links = Embed Links
right-attach_files = Attach Files
refused-full-health = { $name } is at full health. Nothing has changed.
refused-name-in-use = Another fighter is already called “{ $name }”. Choose another name, or rename that one first.
refused-panel-unknown-monster = “{ $name }” is not in the bestiary. Type an entry's name, in the singular, or fill in **Hit points** to make a new foe.

## Words that may be typed with an amount, between commas

typed-hp = hp, hit point, hit points, point, points, damage, dmg
typed-turns = turn, turns, round, rounds
typed-all = full, all, max

## The GM's damage and healing

told-gm-health = { $icon } { $change }: { $health }
gm-damage = The GM deals { $what } to { $name }
gm-damage-unknown = The GM deals damage to { $name }
gm-healing = The GM restores { $what } to { $name }
gm-healing-unknown = The GM heals { $name }
gm-hit-points = { $amount } HP

## The recap

summary-decided = 🏁 The fight is decided in round { $rounds }.
recap-untold = a secret amount
recap-note-overkill = Damage past 0 HP is not counted.
recap-note-at-most = “Up to” counts all of the blow that felled a secret fighter.
recap-note-at-least = “+”: and more, of a secret amount.
