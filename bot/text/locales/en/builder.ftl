## Commands

command-combo = Build a combo, or type your action as a sentence
option-actions = A sentence such as “attack goblin 2 twice”, or a favourite's name; leave empty for the builder
command-init-mode = GM: switch between classic rounds and combos, from the next round
command-play-this = Play this message as your action

## The turn and the tracker

button-combo = Combo…
button-same = Same combo
button-go-on = Go on with the ritual
button-counter = Counter
pick-weapon-in-combo = { $name } holds: { $held }. This declares a wait and readies the weapons; to attack as well, use **Combo…**.
status-pool = ⚡ { $pool }
status-declared = ↳ 📣 { $cost } · { $combo }
scene-combo = combos (⚡ initiative pool)
scene-next-combo = combos from the next round
scene-next-classic = classic from the next round
declared-in-full = ✅ { $name } · { $gauge } · { $combo }

## The builder

builder-pool = ⚡ pool { $pool }
builder-start = Tap a foe to attack it ({ $weapon }), or pick another base action.
builder-base = Pick a base action.
builder-strike = ⚔️ { $name }
builder-none = Nobody
builder-gm-decides = The GM decides
builder-out-of-turn = No round is under way: you can price this combo and save it.
builder-nothing-before = There is no earlier combo to repeat.
builder-not-the-same = The last combo no longer works as it was. Nothing is declared yet.
builder-favourite = ⭐ { $name }
builder-saved = ⭐ Saved as “{ $name }”.
builder-forgotten = “{ $name }” is deleted.
button-declare = Declare ({ $cost })
button-save = ⭐ Save
button-restart = Start again
button-back = Back
button-forget = Delete a favourite…
button-free = Free: { $name }
menu-base = Base action
menu-favourites = ⭐ Favourites
menu-options = Options: target, aim, attention…
menu-remove = Remove…
menu-forget = Favourite to delete
base-attack = Attack: { $weapon }
base-two_weapons = Two weapons
base-ritual = Ritual: { $name }
base-counter = Generic counter
base-counter-note = against the first foe to attack you
base-targeted-counter = Targeted counter
base-move = Move
base-grapple = Grapple
base-flee = Flee
base-brace = Brace
base-disarm = Disarm
base-trip = Trip
base-search = Search
base-wait = Wait
base-other-manoeuvre = Another manoeuvre…
base-other-ritual = Extended action…
add-repeat = Repeat
add-move = Move
add-charge = Charge
add-counter = Counter
part-attack = attack
part-two_weapons = { cost-two_weapons }
part-grapple = { cost-grapple }
part-counter = { cost-counter }
part-move = { cost-move }
part-wait = { cost-wait }
part-ritual = { cost-ritual }
part-manoeuvre = { cost-manoeuvre }
part-use = ability
panel-mode = Mode…
panel-target = Target: { $part }
panel-how = Aim or martial art: { $part }
panel-reaction = When to react: { $part }
panel-timing = Before or after: { $part }
panel-test = Test: { $part }
panel-ready = Ready a weapon
panel-prepare = Components or targeting
panel-attention = Attention
panel-with = In concert with an ally
ask-target = **On whom?** ({ $part })
ask-how = **Aim, or use a martial art?** ({ $part })
ask-reaction = **When to react?** Watching: once your turn has come, a generic counter meets any foe's first action. Flexible: a targeted counter becomes generic if another foe attacks you.
ask-timing = **Move before or after the action?**
ask-test = **Which characteristic is tested?**
ask-ready = **Which weapon?**
ask-prepare = **What to add?** This action requires neither.
ask-attention = **Attention to spread: { $points }.** Each point helps your counters against that foe. By default it all goes to the first foe named.
ask-with = **Act just after which slower ally?**
ask-mode = **Which mode?** Offensive helps attacks and hinders counters; defensive does the reverse; powerful trades accuracy for damage.
ask-add = **What to add?**
ask-remove = **What to remove?**
ask-forget = Which favourite do you want to delete?
timing-before = Before
timing-after = After
reaction-watch = Watching
reaction-flexible = Flexible
attention-reset = Back to the default
form-name = Save as a favourite
form-name-field = Name (it replaces one of the same name)
form-manoeuvre = Manoeuvre
form-manoeuvre-field = What do you try?
form-ritual = Extended action
form-ritual-field = What do you spend the round on?

## Sentences

understood = Understood: { $what }
proposals-ask = { $count ->
        [one] Nothing is played yet. Is this what you mean?
       *[other] Nothing is played yet. Which do you mean?
    }
proposals-unread = I may have missed something ({ $words }).
proposals-prose = I cannot be sure which action that is.
proposals-classic = In classic rounds a turn is one action, with no repeat, move or manoeuvre.
proposal-numbered = **{ $number }** · { $what }
nothing-played = Nothing is played yet.
waste-finished = { $ability } is ready. Any other action loses it.
waste-progress = Any other action loses the concentration on { $ability }.
waste-overlong = { $ability } is ready. More concentration adds nothing.
waste-healing = { $names } { $count ->
        [one] is
       *[other] are
    } unhurt, so { $ability } would heal nothing.
button-anyway = Do it anyway
button-use-it = Use { $ability }
button-keep-concentrating = Keep concentrating on { $ability }
offer-to-improvise = You can also spend your turn on “{ $text }”, for the GM to rule on.
sealed = 🔒 My answer is for you alone.
button-edit = Edit…
button-send-to-gm = Send it to the GM
button-unseal = Read it

## Refusals

refused-no-target-in-sight = There is nobody in sight to target.
refused-not-your-button = This button is for the person who wrote the message.
refused-too-many-favourites = You already have { $limit } favourites. Delete one, or reuse its name.
refused-already-played = This message has already been played. Write a new one to act again.
refused-not-your-message = You can play your own messages and those posted under your character's name. The GM can play any player's.
refused-message-of-another = The author of this message does not play { $name }. To act for { $name }, use /combo.

## Help

help-combo-title = Combos
help-combo =
    A combo is one base action, its repeats and complements, for at most 5 points (6 if hyperactive), paid from your initiative pool ⚡.
    The slowest declares first; then the round resolves from the fastest.
    Either **Combo…** or `/combo` opens the builder: tap a foe, add what you like, then **Declare**. Aims, attention and counter options are under **Options**.
    One tap plays **Same combo**, and **⭐ Save** keeps a combo for later fights.
    `/attack`, `/dodge`, `/use` and the rest declare their smallest combo. The GM switches modes with `/init mode`.
help-sentences-title = Sentences
help-sentences =
    You can write your action, in either mode: `I attack goblin 2`, `potion on Borin`, `same again`.
    Put it in `/combo actions:`, mention me in a message, or hold a message and choose **Apps › Play this**.
    In a roleplay post I read only what is in [square brackets]. A message is played once at most.
    I say what I understood, and ask for a tap when I had to guess. A question or a negation spends nothing.
