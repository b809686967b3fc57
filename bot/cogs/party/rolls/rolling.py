"""A test that is rolled at once, and the message of one that waits for players."""

from collections.abc import Sequence

from bot.cogs.base import valid_name, valid_text
from bot.delivery import failures
from bot.delivery.interaction_context import InteractionContext
from bot.delivery.party.called_tests import card_of
from bot.party.rolls import challenges
from bot.party.rolls.rollers import Roller, Rollers, check_room
from bot.storage.sheets.called_tests import CalledTest
from bot.storage.sheets.sheets import Record
from bot.text.fight import skills
from bot.text.fight.skills import TypedTest
from bot.text.words import Words
from bot.ui import rendering
from bot.ui.card import Card
from bot.ui.party.rolls.results import RollWording, spoken
from bot.ui.sheets.cards import thumbnail
from rules.copying import replace
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.resolution.thresholds import Terms


async def roll(
    context: InteractionContext,
    test: TypedTest,
    whom: str | Sequence[Record] | None,
    against: str | None,
    against_on: str | None,
    line: str | None = None,
    *,
    secret: bool,
) -> None:
    """`whom` is a typed name, if any, or the characters that a server's GM has named."""
    words = context.words
    if against_on and not against:
        raise Refusal("opposed-needs-opponent")
    comment = valid_text(test.comment, "dice")
    async with context.read_library() as library:
        rollers = await Rollers.of(library)
        if whom is None or isinstance(whom, str):
            own = [await rollers.controlled(whom)]
        else:
            own = list(map(rollers.of_record, whom))
        other = await rollers.find(against) if against else None
        portrait = None if own[1:] else await library.portrait(own[0].fighter.sheet)
    if other and own[1:]:  # a group leaves out its opponent
        own = [roller for roller in own if not roller.is_same(other)]
    check_room(len(own))
    known = skills.of_all(roller.skills for roller in own)
    on = skills.required(test.name, known, names_of(own), words)
    lacking = [roller.name for roller in own if not skills.same_skill(on, roller.skills)]
    own = [roller for roller in own if skills.same_skill(on, roller.skills)]
    terms = [roller.terms(on, test.modifier) for roller in own]
    secret = secret or any(each.unseen for each in (*own, other) if each)
    answer = skills.read_test(against_on or "")
    if other and any(map(other.is_same, own)):
        raise Refusal("opposes-itself", name=other.name)
    if other and not other.controlled:
        if secret and other.user_id:
            raise Refusal("test-secret-challenge", name=other.name)
        await _challenge(context, own[0], terms[0], other, answer, line or comment)
        return

    dice = context.services.dice
    opposing = _opposing(other, answer, terms[0], words) if other else ()
    attempts = [rollers.rolled(r.attempt, t, dice) for r, t in zip(own, terms, strict=True)]
    opposed = rollers.rolled(other.attempt, opposing, dice) if other else None

    def card(words: Words, *, public: bool) -> Card:
        wording = RollWording(words, public)
        said = [*spoken(line, words), *([words.text(f"🏷️ {comment}")] if comment else [])]
        said += [words("call-lacking", name=name, skill=on) for name in lacking if not public]
        told = (
            wording.opposed(attempts, opposed, *said) if opposed else wording.plain(attempts, *said)
        )
        return replace(told, colour=own[0].colour, portrait=thumbnail(portrait, own[0].name, words))

    if not secret:
        await context.publish(card(Words(context.caller.language), public=True))
    if secret or lacking or any(each.private for each in (*attempts, opposed) if each):
        await context.show(card(words, public=False))


def _opposing(other: Roller, answer: TypedTest, own: Terms, words: Words) -> Terms:
    """The opponent tests the same thing, unless another is given."""
    if answer.name:
        on = skills.required(answer.name, other.skills, [other.name], words)
        return other.terms(on, answer.modifier)
    on = skills.tested_in(own)
    if (same := skills.same_skill(on, other.skills)) is None:
        raise Refusal("opponent-lacks-skill", name=other.name, skill=on, known=tuple(other.skills))
    return other.terms(same, answer.modifier)


async def _challenge(
    context: InteractionContext,
    own: Roller,
    terms: Terms,
    other: Roller,
    answer: TypedTest,
    text: str | None,
) -> None:
    """What the other is invited to test is not looked up on their sheet, which is private."""
    if answer.modifier:
        raise Refusal("test-modifier-for-another", name=other.name)
    on = skills.tested_in(terms)
    if answer.name:
        on = skills.meant(answer.name, own.skills, context.words) or valid_name(answer.name)
    async with context.write_library() as library:
        test = await challenges.challenge(library, own, terms, other, on, text)
    await post(context, test)


async def post(context: InteractionContext, test: CalledTest | None) -> None:
    """Its message is remembered, to be redrawn. `test` is None for a repeated request."""
    if test is None:
        await context.show(Card(context.words("done")))
        return
    card, services = card_of(test), context.services
    if await context.replies.public(card):
        message_id = context.replies.first_message_id
    else:
        channel = context.interaction.client.get_partial_messageable(test.channel_id)
        try:
            message_id = (await channel.send(**rendering.message(card))).id
        except failures.CALL_FAILED:
            await services.called_tests.posted(test, None)
            raise Refusal("test-not-posted") from None
        await context.show(Card(context.words("done")))
    if message_id:
        await services.called_tests.posted(test, message_id)
    if test.wake_at:
        services.deadline_loop.wake()
