## A test of a skill or a characteristic

option-roll-character = Who is tested; by default your fighter here, or your active character
option-roll-against = Who opposes the test; another player is asked first
option-roll-against_on = What the opponent tests (by default, the same)

term-modifier = modifier
test-of-skill = { $initial ->
       *[other] { $skill } test
    }
test-critical_success = { $name } passes the { $test }: critical success!
test-success = { $name } passes the { $test }
test-failure = { $name } fails the { $test }
test-critical_failure = { $name } fails the { $test }: fumble!
test-higher-wins = Between equal successes, the higher roll wins.

refused-unknown-skill = “{ $typed }” is neither a characteristic nor a skill of { $owners }. { $known_count ->
        [0] No skill is listed: add one with `/sheet edit`.
       *[other] Skills: { $known }.
    } Characteristics: Strength, Dexterity, Agility, Constitution, Intelligence, Magic. A modifier takes a sign, as in `Agility -10`.
refused-skill-lacking = { $name } does not have the skill { $skill }.{ $known_count ->
        [0] { "" }
       *[other] { " " }Skills: { $known }.
    }
refused-opponent-lacks-skill = { $name } does not have the skill { $skill }. Say what the opponent tests, with `against_on`: a characteristic{ $known_count ->
        [0] .
       *[other] , or { $known }.
    }
refused-characteristic-or-skill = A test takes either a characteristic or a skill.
refused-test-modifier = A modifier goes from −{ $limit } to +{ $limit }.
refused-test-needs-skill = To test a character, give a skill or a characteristic in place of the dice, such as `Stealth -10`.
refused-test-which-character = You play several fighters here: { $names }. Say which with `/roll character`.
refused-test-not-yours = { $name } is not yours to roll for.
refused-test-against-the-gm = The GM plays { $name }. Ask them for an opposed test.
refused-test-secret-challenge = The player of { $name } must be asked in the channel, so this test cannot be secret. A GM of the server can roll it in secret.
refused-test-modifier-for-another = The opponent takes no modifier. Put it on the first test, not on that of { $name }.

## An opposed test between players

challenge = ⚖️ { $name } challenges { $other } to an opposed test, with { $test }.
challenge-ping = { $whom }, { $name } challenges you to an opposed test.
challenge-consent = Nothing is rolled until the answer. Both scores are then shown.
challenge-rolled = { $other } has accepted.
challenge-declined = { $other } has declined.
challenge-withdrawn = { $name } has withdrawn.
challenge-answered = { $whom }, { $other } has answered your challenge.
challenge-called-off = The opposed test is off. Nothing was rolled.
challenge-pick = What does { $name } test?
challenge-lacking = { $name } does not have the skill { $skill }. Pick what to test instead.
menu-challenge = Roll on…
button-challenge-accept = Roll { $test }
button-challenge-other = Something else…
button-challenge-decline = Decline
refused-test-not-challenged = That is for the player of { $name } to answer.

## `/party test`

command-party-test = GM: ask several players for a test, and sum up
option-party-test-skill = A skill or a characteristic, such as Stealth or Agility -10
option-party-test-players = Names, @mentions, a @role or “all”; by default, whoever presses
option-party-test-modifier = Added to everyone's threshold
option-party-test-secret = Only the GM sees the results
option-party-test-deadline = Time to answer in, such as 10 min, 24h or 2d
option-party-test-fallback = The characteristic for those without the skill, such as Agility -20
option-party-test-text = What the test is for

call-title = 🎲 Party test: { $test }
call-ping = { $whom }, your { $test }, please.
call-over = { $whom }, the { $test } is over.
call-deadline = ⏰ Closes { $when }
call-anyone = Anyone with a character may roll, once.
call-fallback = Without that skill: { $test }.
call-no-fallback = A character without that skill does not roll.
call-secret = Only the GM sees the results.
call-then-rolled = At the deadline, I roll for those named who have not.
call-then-absent = At the deadline, those who have not rolled are marked absent.
call-closed = The test is closed.
call-line-awaited = ⏳ { $name }
call-line-secret = 🤫 { $name } · answered
call-line-unskilled = ➖ { $name } · lacks the skill
call-line-absent = 💤 { $name } · no answer
call-automatic = auto
call-tally = 🎲 { $test }: { $passed } of { $count } passed
call-no-roll = 🎲 { $test }: nobody rolled
call-passed = ✅ { $names }
call-best = 🏅 Best roll: { $names }
call-unrolled = No roll: { $names }
call-secret-summary = The rolls are in. Only the GM sees the results.
call-rolled-in-secret = 🤫 Rolled. Only the GM sees the result.
call-lacking = ➖ { $name } does not have the skill { $skill }, so nothing was rolled.
button-call-roll = Roll
button-call-roll-rest = GM: roll the rest
button-call-close = GM: close
button-call-results = GM: results

refused-test-nobody-has-skill = No character in play has a skill called “{ $typed }”.{ $known_count ->
        [0] { "" }
       *[other] { " " }Skills: { $known }.
    } You can also name a characteristic, or give one as `fallback`.
refused-test-fallback = “{ $typed }” is not a characteristic. `fallback` takes one that everybody has, such as `Agility -20`.
refused-test-full = A test takes { $limit } characters at most.
refused-test-gone = That test no longer exists.
refused-test-closed = That test is closed. Nothing more was rolled.
refused-test-not-asked = You were not asked for this test.
refused-test-already-rolled = You have already rolled for this test.
refused-test-not-in-charge = That is for whoever asked for the test, or a GM of the server.
refused-test-not-posted = I could not post in this channel, so nobody was asked. Check my permissions here.
