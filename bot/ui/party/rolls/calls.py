"""The one message of a test that a GM asks of several players, and its summary."""

from bot.storage.sheets.called_tests import CalledTest, SkillAttempt
from bot.text.fight import skills
from bot.text.fight.sides import NEUTRAL, USUAL
from bot.text.markup import Markup, mention, relative_time, shorten
from bot.text.words import HEROES, Words
from bot.ui.card import Button, Card, Controls, Embed, Row
from bot.ui.party.rolls.results import ICONS, RollWording, numbers, spoken
from rules.copying import replace
from rules.gm.skill_tests import CHARACTERISTICS

_COLOUR = USUAL[HEROES].colour
_LONGEST_LINE = 100  # so that a full list fits an embed, whatever the names
_MOST_NAMES = 5


def call(test: CalledTest) -> Card:
    """What is plain text pings, and reaches a lock screen."""
    words, question = Words(test.language), test.question
    users = tuple(dict.fromkeys(each.user_id for each in test.awaited))
    whom = words.join(map(mention, users), " ")
    lines = [
        _title(test, words),
        *spoken(question.text, words),
        *(
            _line(test, each, RollWording(words, public=True), secret=question.secret)
            for each in test.attempts
        ),
    ]
    if test.closed:
        lines.append(words.small(words("call-closed")))
    else:
        if test.wake_at:
            lines.append(words("call-deadline", when=relative_time(test.wake_at)))
        lines += map(words.small, _small_print(test, words))
    return Card(
        whom and words("call-ping", whom=whom, test=skills.test_of(question.on, words)),
        [_buttons(test, words.plain)],
        pings=users,
        embeds=[Embed(lines, NEUTRAL if test.closed else _COLOUR)],
    )


def summary(test: CalledTest, *, in_full: bool) -> Card:
    """`in_full` where the call is far above, or could not be redrawn."""
    words = Words(test.language)
    if test.question.secret:
        lines = [_title(test, words), words("call-secret-summary")]
    else:
        lines = _results(test, RollWording(words, public=True), in_full=in_full)
    rows, embeds = [_buttons(test, words.plain)], [Embed(lines, _COLOUR)]
    if test.question.seconds is None:
        return Card(rows=rows, embeds=embeds)
    on = skills.test_of(test.question.on, words)
    ping = words("call-over", whom=mention(test.author_id), test=on)
    return Card(ping, rows, pings=(test.author_id,), embeds=embeds)


def results(test: CalledTest, words: Words, *, server_gm: bool) -> Card:
    """For whoever called it. Only a server's GM reads the numbers that a player has not shown."""
    lines = _results(test, RollWording(words, public=not server_gm), in_full=True)
    return Card(embeds=[Embed(lines, _COLOUR)])


def receipt(test: CalledTest, made: list[SkillAttempt], words: Words) -> Card:
    """For the player who has pressed."""
    on, rolled = test.question.on, [each for each in made if each.roll]
    lacking = [words("call-lacking", name=each.name, skill=on) for each in made if not each.roll]
    if test.question.secret and rolled:
        return Card([words("call-rolled-in-secret"), *lacking], colour=NEUTRAL)
    return replace(RollWording(words, public=False).plain(rolled, *lacking), colour=_COLOUR)


def _title(test: CalledTest, words: Words) -> Markup:
    label = skills.label(test.question.on, words, test.question.modifier)
    return words("call-title", test=words.bold(label))


def _results(test: CalledTest, wording: RollWording, *, in_full: bool) -> list[Markup]:
    words = wording.words
    rolls = [(each.name, each.roll) for each in test.attempts if each.roll]
    passed = [(name, roll.rank) for name, roll in rolls if roll.passed]
    label = skills.label(test.question.on, words.without_bold, test.question.modifier)
    counts = {"passed": len(passed), "count": len(rolls)}
    lines = [words.bold(words("call-tally" if rolls else "call-no-roll", test=label, **counts))]
    if in_full:
        lines += [_line(test, each, wording) for each in test.attempts]
    elif passed:
        names = words.few([name for name, _ in passed], _MOST_NAMES)
        lines.append(words("call-passed", names=names))
    if passed and len(rolls) > 1:
        top = max(rank for _, rank in passed)
        best = [words.bold(name) for name, rank in passed if rank == top]
        lines.append(words("call-best", names=words.few(best, _MOST_NAMES)))
    if not in_full and (others := [each.name for each in test.attempts if not each.roll]):
        lines.append(words.small(words("call-unrolled", names=words.few(others, _MOST_NAMES))))
    return lines


def _line(
    test: CalledTest, attempt: SkillAttempt, wording: RollWording, *, secret: bool = False
) -> Markup:
    words = wording.words
    name, roll = words.bold(attempt.name), attempt.roll
    automatic = words("call-automatic") if attempt.automatic and roll else ""
    if secret and attempt.status in ("rolled", "unskilled"):
        parts = [words("call-line-secret", name=name), automatic]
    elif roll is None:
        parts = [words(f"call-line-{attempt.status}", name=name)]
    else:
        on = skills.tested_in(roll.terms)
        parts = [
            words.join([ICONS[roll.outcome], name], " "),
            words(f"verdict-{roll.outcome}"),
            numbers(roll) if wording.shows(attempt) else "",
            skills.label(on, words) if on == test.question.fallback else "",
            automatic,
        ]
    return Markup(shorten(words.join(parts, " · "), _LONGEST_LINE))


def _small_print(test: CalledTest, words: Words) -> list[Markup]:
    question, lines = test.question, []
    if question.anyone:
        lines.append(words("call-anyone"))
    if question.fallback:
        instead = skills.label(
            question.fallback, words, question.modifier + question.fallback_modifier
        )
        lines.append(words("call-fallback", test=instead))
    elif question.on not in CHARACTERISTICS:
        lines.append(words("call-no-fallback"))
    if question.secret:
        lines.append(words("call-secret"))
    if test.wake_at and test.awaited:
        lines.append(words("call-then-rolled" if question.rolls_for_absent else "call-then-absent"))
    return lines


def _buttons(test: CalledTest, label: Words) -> Row:
    button, row = Controls(leading=(test.id,)).button, list[Button]()
    if not test.closed:
        row.append(button(label("button-call-roll"), "call-roll", style="primary"))
        if test.awaited and test.question.rolls_for_absent:
            row.append(button(label("button-call-roll-rest"), "call-close", "roll"))
        row.append(button(label("button-call-close"), "call-close"))
    if test.question.secret or any(each.roll and each.private for each in test.attempts):
        row.append(button(label("button-call-results"), "call-results"))
    return row
