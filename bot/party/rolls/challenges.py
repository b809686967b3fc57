"""An opposed test against another player's character, which is rolled only once they agree."""

from bot.party.rolls import calls
from bot.party.rolls.rollers import Roller, Rollers
from bot.sheets.library import Library
from bot.storage.sheets.called_tests import CalledTest, Participant, Question
from rules.copying import replace
from rules.dice import Dice
from rules.refusal import Refusal
from rules.resolution.thresholds import Terms


async def challenge(
    library: Library, own: Roller, terms: Terms, other: Roller, on: str, text: str | None
) -> CalledTest | None:
    """`on` is what the other is invited to test. None for a repeated request."""
    if other.user_id is None:
        raise Refusal("test-against-the-gm", name=other.name)
    participants = [
        Participant(library.caller.user_id, replace(own.attempt, terms=terms)),
        Participant(other.user_id, other.attempt),
    ]
    return await calls.open_test(library, Question(on=on, text=text, opposed=True), participants)


async def challenged(library: Library, test_id: int) -> tuple[CalledTest, Roller]:
    """For the player who is challenged, and nobody else."""
    test = await _still_open(library, test_id)
    user_id, attempt = test.participants[1]
    if user_id != library.caller.user_id:
        raise Refusal("test-not-challenged", name=attempt.name)
    roller = await (await Rollers.of(library)).again(attempt)
    if roller is None or not roller.controlled:
        raise Refusal("sheet-gone")
    return test, roller


async def accept(library: Library, test_id: int, on: str, dice: Dice) -> CalledTest:
    test, roller = await challenged(library, test_id)
    terms = roller.terms(on)
    rollers, (first, second) = await Rollers.of(library), test.participants
    participants = (
        Participant(first.user_id, rollers.rolled(first.attempt, first.attempt.terms, dice)),
        Participant(second.user_id, rollers.rolled(roller.attempt, terms, dice)),
    )
    return await calls.finish(library, replace(test, participants=participants))


async def decline(library: Library, test_id: int) -> CalledTest:
    """The challenger may withdraw too. Whoever does either is marked absent."""
    test, user_id = await _still_open(library, test_id), library.caller.user_id
    if all(each.user_id != user_id for each in test.participants):
        raise Refusal("test-not-challenged", name=test.attempts[1].name)
    participants = tuple(
        Participant(user_id, replace(each.attempt, status="absent"))
        if each.user_id == user_id
        else each
        for each in test.participants
    )
    return await calls.finish(library, replace(test, participants=participants))


async def _still_open(library: Library, test_id: int) -> CalledTest:
    test = await calls.load(library, test_id, opposed=True)
    if test.closed:
        raise Refusal("test-closed")
    if len(test.participants) < 2:  # one has had their data erased
        raise Refusal("test-gone")
    return test
