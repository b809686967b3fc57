"""The buttons, menus and forms of the combo builder. Their ids name a pending choice."""

from dataclasses import dataclass

from bot.cogs.base import valid_name
from bot.cogs.registry import Press, on_press
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.storage.fights.pending_choices import PendingChoice
from bot.storage.users.favourites import Favourite
from bot.text.refusals import refusing_invalid
from bot.ui.card import Controls
from bot.ui.routes import by_ref
from bot.ui.turn import combo_choices, moves
from bot.ui.turn.combo_builder import IN_WORDS, ComboBuilder
from rules.copying import replace
from rules.model.combo.parts import Combo, Ritual
from rules.model.commands import Improvise
from rules.model.squares import square_named
from rules.refusal import Refusal
from rules.rounds.combo import completion
from rules.rounds.combo.draft import Draft


@dataclass(frozen=True)
class ComboRequest:
    turn: Turn

    @classmethod
    async def pressed(cls, context: InteractionContext, press: Press) -> "ComboRequest":
        """The press's second argument is the pending choice, if any, with the line of roleplay."""
        turn, key = await Turn.pressed(context, press), press.argument(1)
        if key:
            turn = replace(turn, rp=(await turn.saved_choices.pending_choice(key)).rp)
        return cls(turn)

    @classmethod
    async def resumed(
        cls, context: InteractionContext, press: Press
    ) -> tuple["ComboRequest", Draft]:
        """The press's second argument is the draft's key."""
        turn, combo = await Turn.resumed(context, press, press.argument(1))
        if not isinstance(combo, Combo):
            raise Refusal("stale")
        request = cls(turn)
        return request, request.builder.draft(combo)

    @property
    def builder(self) -> ComboBuilder:
        return ComboBuilder(self.turn.seen_fight, self.turn.actor, self.turn.context.words)

    async def start(self, page: int = 0, note: str = "") -> None:
        turn = self.turn
        key = await turn.saved_choices.keep(PendingChoice(rp=turn.rp)) if turn.rp else ""
        await turn.show(self.builder.start, await turn.saved_choices.favourites(), key, page, note)

    async def show(
        self, draft: Draft, panel: str = "", slot: int = 0, page: int = 0, note: str = ""
    ) -> None:
        """With no panel: the overview, once every target is chosen."""
        if not panel:
            draft = draft.with_obvious_targets()
            if draft.blanks:
                panel, slot = "target", draft.blanks[0]
        turn = self.turn
        key = await turn.keep_pending(draft.stated)
        if panel:
            await turn.show(self.builder.panel, draft, key, panel, slot, page, note)
        else:
            await turn.show(self.builder.overview, draft, key, page, note)

    async def load(self, favourite: Favourite) -> None:
        note = self.builder.words("builder-favourite", name=favourite.name)
        await self.show(self.builder.reused(favourite.combo), note=note)


@on_press("combo", ComboRequest.pressed)
async def start(request: ComboRequest, press: Press) -> None:
    await request.start(press.number(2))


@on_press("combo-base")
async def base(context: InteractionContext, press: Press) -> None:
    request = await ComboRequest.pressed(context, press)
    builder, token = request.builder, press.value or press.argument(2)
    if token in IN_WORDS:
        await context.ask(builder.form(token, "combo-described", press.argument(1), token))
        return
    offer = (request.turn.view, builder.actor, request.builder.words.plain)
    chosen = by_ref([*combo_choices.strikes(*offer), *combo_choices.bases(*offer)], token)
    await request.show(chosen.draft, chosen.then)


@on_press("combo-described", ComboRequest.pressed)
async def described(request: ComboRequest, press: Press) -> None:
    actor, view, text = request.builder.actor, request.turn.view, press.text("text")
    with refusing_invalid():
        if press.argument(2) == "ritual":
            combo, panel = Combo(by=actor.name, base=Ritual(text=text)), ""
        else:
            improvised = Improvise(by=actor.name, text=text)
            combo, panel = completion.smallest(actor, improvised, view.house), "test"
    await request.show(request.builder.draft(combo), panel)


@on_press("combo-show")
async def overview(context: InteractionContext, press: Press) -> None:
    request, draft = await ComboRequest.resumed(context, press)
    await request.show(draft, page=press.number(2))


@on_press("combo-panel")
async def open_panel(context: InteractionContext, press: Press) -> None:
    request, draft = await ComboRequest.resumed(context, press)
    await request.show(draft, *_place(press, draft, *filter(None, press.value.split(":"))))


@on_press("combo-pick")
async def pick(context: InteractionContext, press: Press) -> None:
    request, draft = await ComboRequest.resumed(context, press)
    panel, slot, page = _place(press, draft)
    choices = combo_choices.offered(panel, draft, slot, context.words.plain)
    chosen = by_ref(choices, press.value or press.argument(5))
    if chosen.stays:
        await request.show(chosen.draft, panel, slot, page)
    else:
        await request.show(chosen.draft, chosen.then, slot)


@on_press("combo-square")
async def ask_square(context: InteractionContext, press: Press) -> None:
    controls, words = Controls(press.fight_ref, press.arguments), context.words
    title = words.plain("form-square")
    await context.ask(moves.square_form(controls, title, "combo-at", words))


@on_press("combo-at")
async def at_square(context: InteractionContext, press: Press) -> None:
    request, draft = await ComboRequest.resumed(context, press)
    _, slot, _ = _place(press, draft)
    if not draft.takes_a_square(slot):
        raise Refusal("stale")
    changed = draft.at_square(slot, square_named(press.text("square")))
    if changed.fault:
        raise changed.fault
    await request.show(changed)


def _place(press: Press, draft: Draft, *chosen: str) -> tuple[str, int, int]:
    """A panel, a slot and a page: from the id, or as chosen in a menu."""
    route = replace(press, arguments=chosen or press.arguments[2:])
    if route.argument(0) not in combo_choices.PANELS or route.number(1) >= len(draft.parts):
        raise Refusal("unknown-button")
    return route.argument(0), route.number(1), route.number(2)


@on_press("combo-declare")
async def declare(context: InteractionContext, press: Press) -> None:
    turn, command = await Turn.resumed(context, press, press.argument(0))
    await turn.play(command, cautioned=True)


@on_press("same", ComboRequest.pressed)
async def same_as_last_round(request: ComboRequest, press: Press) -> None:
    """One tap, unless the combo can no longer be what it was."""
    turn, words = request.turn, request.builder.words
    last = await turn.saved_choices.last_command(turn.actor)
    if last is None:
        await request.start(note=words("builder-nothing-before"))
        return
    if not isinstance(last, Combo):
        last = completion.smallest(turn.actor, last, turn.view.house)
    draft = request.builder.reused(last)
    if draft.ready and draft.stated.with_ally == last.with_ally:
        await turn.play(draft.stated)
    else:
        await request.show(draft, note=words("builder-not-the-same"))


@on_press("combo-favourite", ComboRequest.pressed)
async def favourite(request: ComboRequest, press: Press) -> None:
    await request.load(by_ref(await request.turn.saved_choices.favourites(), press.value))


@on_press("combo-name")
async def ask_name(context: InteractionContext, press: Press) -> None:
    request = await ComboRequest.pressed(context, press)
    await context.ask(request.builder.form("name", "combo-save", press.argument(1)))


@on_press("combo-save")
async def save(context: InteractionContext, press: Press) -> None:
    request, draft = await ComboRequest.resumed(context, press)
    name = valid_name(press.text("text"))
    await request.turn.saved_choices.save(Favourite(name, draft.stated))
    await request.show(draft, note=context.words("builder-saved", name=name))


@on_press("combo-favourites", ComboRequest.pressed)
async def ask_which(request: ComboRequest, press: Press) -> None:
    favourites = await request.turn.saved_choices.favourites()
    await request.turn.context.show(request.builder.forgetting(favourites))


@on_press("combo-forget", ComboRequest.pressed)
async def forget(request: ComboRequest, press: Press) -> None:
    saved_choices = request.turn.saved_choices
    name = by_ref(await saved_choices.favourites(), press.value).name
    await saved_choices.forget(name)
    await request.start(note=request.builder.words("builder-forgotten", name=name))
