"""A test that a GM asks of several players, from the call to its close."""

from collections.abc import Sequence

from bot.caller import Caller
from bot.party.rolls.rollers import Roller, Rollers, check_room
from bot.sheets.library import Library
from bot.storage.sheets import called_tests
from bot.storage.sheets.called_tests import CalledTest, Participant, Question, SkillAttempt
from bot.text.durations import DAY, MINUTE
from bot.text.fight import skills
from rules.copying import replace
from rules.dice import Dice
from rules.refusal import Refusal

KEPT_DAYS = 60
_AFTER_AN_OUTAGE = 10 * MINUTE


async def open_test(
    library: Library,
    question: Question,
    participants: Sequence[Participant],
) -> CalledTest | None:
    """None for a repeated request."""
    caller, connection = library.caller, library.connection
    if await called_tests.has_request(connection, caller.request_id):
        return None
    check_room(len(participants))
    await called_tests.remove_older(connection, caller.guild_id, caller.now - KEPT_DAYS * DAY)
    test = CalledTest(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        author_id=caller.user_id,
        request_id=caller.request_id,
        language=caller.language,
        created_at=caller.now,
        wake_at=question.seconds and caller.now + question.seconds,
        question=question,
        participants=tuple(participants),
    )
    return replace(test, id=await called_tests.save(connection, test))


async def load(library: Library, test_id: int, *, opposed: bool) -> CalledTest:
    test = await called_tests.by_id(library.connection, library.caller.guild_id, test_id)
    if test is None or test.question.opposed != opposed:
        raise Refusal("test-gone")
    return test


def require_in_charge(test: CalledTest, caller: Caller) -> None:
    if caller.user_id != test.author_id and not caller.is_server_gm:
        raise Refusal("test-not-in-charge")


async def answer(
    library: Library, test_id: int, dice: Dice
) -> tuple[CalledTest, list[SkillAttempt]]:
    """Roll for each of the caller's characters that is asked. Gives those attempts too."""
    test, user_id = await load(library, test_id, opposed=False), library.caller.user_id
    if test.closed:
        raise Refusal("test-closed")
    rollers, participants = await Rollers.of(library), list(test.participants)
    if all(each.user_id != user_id for each in participants):
        if not test.question.anyone:
            raise Refusal("test-not-asked")
        check_room(len(participants) + 1)
        participants.append(Participant(user_id, (await rollers.default()).attempt))
    made = []
    for index, (player_id, attempt) in enumerate(participants):
        if player_id == user_id and attempt.status != "rolled":
            if (roller := await rollers.again(attempt)) is None:
                raise Refusal("sheet-gone")
            made.append(_attempted(rollers, roller, test.question, dice))
            participants[index] = Participant(user_id, made[-1])
    if not made:
        raise Refusal("test-already-rolled")
    test = replace(test, participants=tuple(participants))
    if not (test.awaited or test.question.anyone):
        return await finish(library, test), made
    await called_tests.save(library.connection, test)
    return test, made


async def close(library: Library, test_id: int, dice: Dice | None) -> CalledTest:
    """With `dice`, those who have not answered are rolled for."""
    test = await load(library, test_id, opposed=False)
    require_in_charge(test, library.caller)
    if dice:
        library.caller.require_server_gm()
    if test.closed:
        raise Refusal("test-closed")
    return await _without_the_absent(library, test, dice)


async def serve_deadline(library: Library, test_id: int, dice: Dice, listening_since: int) -> None:
    """Nobody could press while the bot was away, so a deadline that fell then is put off."""
    caller = library.caller
    test = await called_tests.by_id(library.connection, caller.guild_id, test_id)
    if test is None or test.closed or test.wake_at is None or test.wake_at > caller.now:
        return
    if test.wake_at < listening_since:
        more = min(test.question.seconds or 0, _AFTER_AN_OUTAGE)
        await called_tests.update(library.connection, test.id, wake_at=caller.now + more)
    else:
        await _without_the_absent(library, test, dice if test.question.rolls_for_absent else None)


async def finish(library: Library, test: CalledTest) -> CalledTest:
    """Its summary is then due."""
    closed = replace(test, closed_at=library.caller.now, wake_at=library.caller.now)
    await called_tests.save(library.connection, closed)
    return closed


async def _without_the_absent(library: Library, test: CalledTest, dice: Dice | None) -> CalledTest:
    rollers, participants = await Rollers.of(library), list(test.participants)
    for index, (user_id, attempt) in enumerate(participants):
        if attempt.status == "awaited":
            made = replace(attempt, status="absent")
            if dice and (roller := await rollers.again(attempt)):
                made = _attempted(rollers, roller, test.question, dice)
                made = replace(made, automatic=True, private=True)
            participants[index] = Participant(user_id, made)
    return await finish(library, replace(test, participants=tuple(participants)))


def _attempted(rollers: Rollers, roller: Roller, question: Question, dice: Dice) -> SkillAttempt:
    if on := skills.same_skill(question.on, roller.skills):
        terms = roller.terms(on, question.modifier)
    elif question.fallback:
        terms = roller.terms(question.fallback, question.modifier + question.fallback_modifier)
    else:
        return replace(roller.attempt, status="unskilled")
    return rollers.rolled(roller.attempt, terms, dice)
