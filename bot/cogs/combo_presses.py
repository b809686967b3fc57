"""The buttons, menus and forms of the combo builder. A draft is a slip, named in their ids."""

from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from bot.cogs.registry import Press, on_press
from bot.cogs.turn import Turn
from bot.delivery.exchange import Exchange
from bot.storage.favourites import Favourite
from bot.storage.slips import Slip
from bot.text.refusals import refusing_invalid
from bot.ui import combo_choices
from bot.ui.combo_builder import IN_WORDS, Builder
from bot.ui.routes import by_ref
from rules.actions import Improvise
from rules.combo import completion
from rules.combo.draft import Draft
from rules.combo.parts import Combo, Ritual
from rules.refusal import Refusal
from rules.values import Name

_NAME: TypeAdapter[str] = TypeAdapter(Name)


@dataclass(frozen=True)
class Building:
    turn: Turn

    @classmethod
    async def pressed(cls, exchange: Exchange, press: Press) -> "Building":
        """The press's second argument is the slip, if any, that holds the line of roleplay."""
        turn, key = await Turn.pressed(exchange, press), press.route.argument(1)
        return cls(replace(turn, rp=(await turn.notebook.slip(key)).rp) if key else turn)

    @classmethod
    async def resumed(cls, exchange: Exchange, press: Press) -> tuple["Building", Draft]:
        """The press's second argument is the draft's key."""
        turn, combo = await Turn.resumed(exchange, press, press.route.argument(1))
        if not isinstance(combo, Combo):
            raise Refusal("stale")
        building = cls(turn)
        return building, building.builder.draft(combo)

    @property
    def builder(self) -> Builder:
        return Builder(self.turn.sitting, self.turn.actor, self.turn.exchange.words)

    async def start(self, page: int = 0, note: str = "") -> None:
        turn = self.turn
        key = await turn.notebook.keep(Slip(rp=turn.rp)) if turn.rp else ""
        await turn.show(self.builder.start, await turn.notebook.favourites(), key, page, note)

    async def show(
        self, draft: Draft, panel: str = "", slot: int = 0, page: int = 0, note: str = ""
    ) -> None:
        """With no panel: the overview, once every target is chosen."""
        if not panel:
            draft = draft.with_obvious_targets()
            if draft.blanks:
                panel, slot = "target", draft.blanks[0]
        turn = self.turn
        key = await turn.notebook.keep(Slip(command=draft.stated, rp=turn.rp, post=turn.post))
        if panel:
            await turn.show(self.builder.panel, draft, key, panel, slot, page, note)
        else:
            await turn.show(self.builder.overview, draft, key, page, note)

    async def load(self, favourite: Favourite) -> None:
        note = self.builder.words("builder-favourite", name=favourite.name)
        await self.show(self.builder.reused(favourite.combo), note=note)


@on_press("combo")
async def start(exchange: Exchange, press: Press) -> None:
    building = await Building.pressed(exchange, press)
    await building.start(press.route.number(2))


@on_press("combo-base")
async def base(exchange: Exchange, press: Press) -> None:
    building = await Building.pressed(exchange, press)
    builder, token = building.builder, press.value or press.route.argument(2)
    if token in IN_WORDS:
        await exchange.ask(builder.form(token, "combo-described", press.route.argument(1), token))
        return
    offer = (building.turn.view, builder.actor, exchange.words.plain)
    chosen = by_ref([*combo_choices.strikes(*offer), *combo_choices.bases(*offer)], token)
    await building.show(chosen.draft)


@on_press("combo-described")
async def described(exchange: Exchange, press: Press) -> None:
    building = await Building.pressed(exchange, press)
    actor, view, text = building.builder.actor, building.turn.view, press.text("text")
    with refusing_invalid():
        if press.route.argument(2) == "ritual":
            combo, panel = Combo(by=actor.name, base=Ritual(text=text)), ""
        else:
            improvised = Improvise(by=actor.name, text=text)
            combo, panel = completion.smallest(actor, improvised, view.house), "test"
    await building.show(building.builder.draft(combo), panel)


@on_press("combo-show")
async def overview(exchange: Exchange, press: Press) -> None:
    building, draft = await Building.resumed(exchange, press)
    await building.show(draft, page=press.route.number(2))


@on_press("combo-panel")
async def open_panel(exchange: Exchange, press: Press) -> None:
    building, draft = await Building.resumed(exchange, press)
    await building.show(draft, *_place(press, draft, *filter(None, press.value.split(":"))))


@on_press("combo-pick")
async def pick(exchange: Exchange, press: Press) -> None:
    building, draft = await Building.resumed(exchange, press)
    panel, slot, page = _place(press, draft)
    choices = combo_choices.offered(panel, draft, slot, exchange.words.plain)
    chosen = by_ref(choices, press.value or press.route.argument(5))
    if chosen.stays:
        await building.show(chosen.draft, panel, slot, page)
    else:
        await building.show(chosen.draft)


def _place(press: Press, draft: Draft, *chosen: str) -> tuple[str, int, int]:
    """A panel, a slot and a page: from the id, or as chosen in a menu."""
    route = replace(press.route, arguments=chosen or press.route.arguments[2:])
    if route.argument(0) not in combo_choices.PANELS or route.number(1) >= len(draft.parts):
        raise Refusal("unknown-button")
    return route.argument(0), route.number(1), route.number(2)


@on_press("combo-declare")
async def declare(exchange: Exchange, press: Press) -> None:
    turn, command = await Turn.resumed(exchange, press, press.route.argument(0))
    await turn.play(command)


@on_press("same")
async def same_as_last_round(exchange: Exchange, press: Press) -> None:
    """One tap, unless the combo can no longer be what it was."""
    building = await Building.pressed(exchange, press)
    turn, words = building.turn, exchange.words
    last = await turn.notebook.last_command(turn.actor)
    if last is None:
        await building.start(note=words("builder-nothing-before"))
        return
    if not isinstance(last, Combo):
        last = completion.smallest(turn.actor, last, turn.view.house)
    draft = building.builder.reused(last)
    if draft.ready and draft.stated.with_ally == last.with_ally:
        await turn.play(draft.stated)
    else:
        await building.show(draft, note=words("builder-not-the-same"))


@on_press("combo-favourite")
async def favourite(exchange: Exchange, press: Press) -> None:
    building = await Building.pressed(exchange, press)
    await building.load(by_ref(await building.turn.notebook.favourites(), press.value))


@on_press("combo-name")
async def ask_name(exchange: Exchange, press: Press) -> None:
    building = await Building.pressed(exchange, press)
    await exchange.ask(building.builder.form("name", "combo-save", press.route.argument(1)))


@on_press("combo-save")
async def save(exchange: Exchange, press: Press) -> None:
    building, draft = await Building.resumed(exchange, press)
    with refusing_invalid("name"):
        name = _NAME.validate_python(press.text("text"))
    await building.turn.notebook.save(Favourite(name, draft.stated))
    await building.show(draft, note=exchange.words("builder-saved", name=name))


@on_press("combo-favourites")
async def ask_which(exchange: Exchange, press: Press) -> None:
    building = await Building.pressed(exchange, press)
    await exchange.show(building.builder.forgetting(await building.turn.notebook.favourites()))


@on_press("combo-forget")
async def forget(exchange: Exchange, press: Press) -> None:
    building = await Building.pressed(exchange, press)
    notebook = building.turn.notebook
    name = by_ref(await notebook.favourites(), press.value).name
    await notebook.forget(name)
    await building.start(note=exchange.words("builder-forgotten", name=name))
