"""`/party test`."""

from bot.cogs.base import valid_name, valid_text
from bot.cogs.party import who
from bot.cogs.party.base import PartyCog, party
from bot.cogs.party.rolls import rolling, suggest
from bot.cogs.registry import slash
from bot.cogs.suggestion_labels import suggests
from bot.delivery.interaction_context import InteractionContext
from bot.party.rolls import calls
from bot.party.rolls.rollers import Roller, Rollers
from bot.storage.sheets.called_tests import Participant, Question
from bot.text.durations import read_optional_pace
from bot.text.fight import skills
from bot.text.words import Words
from rules.gm.skill_tests import CHARACTERISTICS
from rules.refusal import Refusal


class CalledTestCommands(PartyCog):
    @slash(party, name="test")
    @suggests(
        skill=suggest.party_tests,
        players=who.party_names,
        fallback=suggest.characteristics,
    )
    async def call_test(
        self,
        context: InteractionContext,
        skill: str,
        players: who.Who | None = None,
        modifier: int = 0,
        secret: bool = False,
        deadline: str | None = None,
        fallback: str | None = None,
        text: str | None = None,
    ) -> None:
        caller, words = context.caller, context.words
        caller.require_may_be_gm()
        typed, instead = skills.read_test(skill, modifier), skills.read_test(fallback or "")
        seconds, said = read_optional_pace(deadline), valid_text(text or typed.comment, "text")
        characteristic = skills.meant(instead.name, (), words)
        if fallback and characteristic not in CHARACTERISTICS:
            raise Refusal("test-fallback", typed=fallback)
        records = await who.read(context, players) if players else []
        async with context.write_library() as library:
            rollers = await Rollers.of(library)
            named = list(map(rollers.of_record, records))
            on = await _asked(rollers, named, typed.name, words, lenient=bool(fallback))
            question = Question(
                on=on,
                modifier=typed.modifier,
                fallback=None if on in CHARACTERISTICS else characteristic,
                fallback_modifier=instead.modifier,
                text=said,
                secret=secret,
                seconds=seconds,
                anyone=not named,
                rolls_for_absent=caller.is_server_gm,
            )
            asked = [
                Participant(record.owner_id, roller.attempt)
                for record, roller in zip(records, named, strict=True)
                if record.owner_id
            ]
            test = await calls.open_test(library, question, asked)
        await rolling.post(context, test)


async def _asked(
    rollers: Rollers, named: list[Roller], typed: str, words: Words, *, lenient: bool
) -> str:
    """Only a server's GM can be told that nobody has a skill: others may not read the sheets."""
    readable = (each.skills for each in named if each.controlled)
    known = skills.of_all([await rollers.known_skills(), *readable])
    if found := skills.meant(typed, known, words):
        return found
    if rollers.library.caller.is_server_gm and not lenient:
        raise Refusal("test-nobody-has-skill", typed=typed, known=tuple(known))
    return valid_name(typed)
