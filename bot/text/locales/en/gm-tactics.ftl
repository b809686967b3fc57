## The scene

option-hiding_places = With no map, whether fighters can hide (in a new fight they can)
gm-tick-hiding_places = There are places to hide

## Out of the fight

command-gm-out = Put fighters out of the fight, or bring them back
option-gm-out-reason = What becomes of them
choice-out-surrendered = Surrenders
choice-out-dead = Dead
choice-out-fallen = Falls out of reach
choice-out-back = Comes back into the fight
gm-act-out = Put out of the fight
    .about = Surrenders, dead, or fallen out of reach
gm-act-back = Bring back into the fight
gm-ask-reason = What becomes of them
out-xp-unearned = 🎖️ No foe has damaged { $names }, so nobody earns that XP ({ $xp }). You can hand it out when you end the fight.

## Hiding, abilities and taunts

option-gm-hide-noticed_by = The foes who have noticed it all the same
gm-act-noticed = Hide from some foes only
    .about = Say who has noticed
    .title = Hide
gm-ask-noticers = Who has noticed (nobody: hidden from all)
    .hint = Aria, goblin 2
option-gm-modifier-unlock = An ability to unlock, or to make ready at once
gm-act-unlock = Unlock or ready an ability
    .about = It ends a cooldown or a recharge too
    .title = Unlock
gm-ask-ability = Ability
option-gm-effect-source = Who causes it; a taunt needs one
gm-ask-source = Who causes it (a taunt needs one)
effect-taunter = 😤 Weapon attacks at anyone but { $name } take −{ $penalty }.
effect-source = Caused by { $name }, who gets the XP if it knocks a foe out.
panel-taunter = ⚖️ Who taunts { $name }?
refused-taunt-needs-source = A taunt draws blows to whoever causes it. Name another standing fighter as its source.
refused-no-foe-to-notice = None of those is a standing foe of { $name }. Allies always know of each other.
refused-numbers-or-noticed = Secret numbers are secret from every player. Leave out `numbers`, or `noticed_by`.
refused-unlock-goes-alone = Unlock an ability or set a modifier: one at a time.

## Tests

option-gm-test-against = Who opposes it, with a test of their own
option-gm-test-against_on = What the opponent tests (by default, the same)
gm-ask-against = Opposed by
gm-ask-against-on = The opponent tests (empty: the same)
button-opposed = Opposed test…
form-opposed = Opposed test
menu-difficulty = Difficulty
difficulty-of-test-very-easy = Very easy ({ $value })
difficulty-of-test-easy = Easy ({ $value })
difficulty-of-test-normal = Ordinary difficulty
difficulty-of-test-hard = Hard ({ $value })
difficulty-of-test-very-hard = Very hard ({ $value })
told-opposed-won = ⚖️ { $name } gets the better of { $other }.
told-opposed-lost = ⚖️ { $other } gets the better of { $name }.
told-opposed-drawn = ⚖️ A draw between { $name } and { $other }.
refused-opposes-itself = An opposed test takes two fighters. Name someone other than { $name }.
refused-opposed-needs-opponent = Say who opposes the test.

## Waiting for the GM

option-gm-pace-set-wait_for_rulings = A player's improvisation holds the round until your verdict
gm-tick-wait_for_rulings = An improvisation waits for my verdict
button-hold-round = Hold the round for my rulings
told-rulings-awaited = ⚖️ From now on, an improvised action holds the round until the GM rules on it.
told-rulings-not-awaited = ⚖️ An improvised action no longer holds the round.
prompt-attempt = Round { $round } · { $gm }, the round waits for your ruling on { $names }.
prompt-attempt-deadline = ⏳ With no ruling by { $when }, play goes on. Actions chosen meanwhile are played afterwards.
gm-panel-halt-attempt = ⚖️ The round waits for your verdict. **Resume** goes on without one.
panel-round-held = The round waits. Deal out any consequences first: your verdict, or your words, let play go on.
refused-hold-needs-pace = The wait for a ruling ends at a deadline, so it needs a pace. Set one too, such as 24h.
refused-already-waits = An improvised action already holds the round.
refused-already-goes-on = An improvised action does not hold the round as it is.
told-stalled = 💤 Nobody has been able to act for { $rounds } rounds, so play stops here.
prompt-idle = Round { $round } · { $gm }, play waits for you: end an effect, add a fighter, or let more rounds go by.
gm-panel-idle = Nobody has been able to act for many rounds. End an effect, add a fighter, or let more rounds go by.
gm-act-idle = Let rounds go by

## Corrections

correction-ready = { $name } is ready again
correction-lost-trigger = ⚠️ A trigger of { $name } fired, and stays fired. Its damage, healing and effects are an action of their own in this entry; what it summoned, unlocked or said remains.
correction-lost-spent-trigger = ⚠️ The trigger of { $name } still counts as fired, and what it summoned, unlocked or said remains.
correction-lost-push = ⚠️ { $name } stays where the push left them. /map place moves them.
correction-lost-out = ⚠️ { $name } is out of the fight, so nothing changes for them. To include them, first bring them back with /gm out.
correction-lost-hand-over = ⚠️ What { $name } handed over stays with whoever got it. /gm take and /gm give move it.
correction-lost-taunt = ⚠️ The taunt on { $name } does not return. /gm effect gives it again, with its source.
refused-cannot-correct-out = A correction changes nothing for { $name }, who is out of the fight. /gm out brings them back.
refused-cannot-correct-push = A correction does not take back a push. /map place moves { $name }.
refused-cannot-correct-hand-over = A correction does not take back what { $name } handed over. /gm take and /gm give move it.
refused-cannot-correct-taunt = A correction does not restore the taunt on { $name }. /gm effect gives it again, with its source.

## The end of the fight

share-dead = Saved at 0 HP: I delete no character. To keep its hit points, first bring it back with /gm out.
share-fallen = Saved with { $hp } HP: the fall itself takes none.
share-surrendered = Saved with { $hp } HP, and with its belongings.
share-gets-back = Gets back { $item } from { $name }, who has no sheet to update.
share-gives-back = Does not keep { $item }: { $name } is a copy, whose character still has it.
